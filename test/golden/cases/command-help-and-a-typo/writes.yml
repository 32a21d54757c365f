- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose help
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MSwiYXQiOjE4OTM0NTYwMDIwMDB9 -->
        | Command | Who | What it does |
        |---|---|---|
        | `/diagnose` | anyone | Looks at the report again. Paste a log below it to have that read too. |
        | `/diagnose wrong [id]` | reporter, maintainers | Withdraws a finding, by default the top one. Without one, dismisses my links and questions. |
        | `/diagnose solved [id]` | reporter, maintainers | Marks the issue as solved, and notes which finding helped. |
        | `/diagnose confirm <id>` | maintainers | Names an entry as the cause. |
        | `/diagnose off`, `/diagnose on` | maintainers | Takes back my comment and silences me on this issue, or wakes me. |
        | `/diagnose learn` | maintainers | Drafts an entry from this issue, once it is resolved. |
        | `/diagnose trace` | maintainers | Finds where the output comes from, and changes that may bear on it. |
        | `/diagnose help` | anyone | Shows this list. |
- after:
    comment: /diagnose wrnog
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 3
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MywiYXQiOjE4OTM0NTYwMDQwMDB9 -->
        I have no subcommand `wrnog`. Did you mean `/diagnose wrong`?
