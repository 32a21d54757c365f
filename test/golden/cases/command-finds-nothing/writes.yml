- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MSwiYXQiOjE4OTM0NTYwMDIwMDAsImxvb2tlZCI6dHJ1ZX0= -->
        Nothing that I know matches this report. Read from your report: Widget 2.2.0.

        If there are more error messages, pasting them as text would help (remove any secrets first).
