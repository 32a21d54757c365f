- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MSwiYXQiOjE4OTM0NTYwMDIwMDB9 -->
        I'm holding back, because this repository's settings have a problem:

        - `.github/dejabug.yml:1: ask: should be true or false`

        Once a maintainer has fixed that, give the command again.
