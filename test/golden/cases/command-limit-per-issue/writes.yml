- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MSwiYXQiOjE4OTM0NTYwMDIwMDB9 -->
        Only maintainers can use `/diagnose off`.
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 3
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MywiYXQiOjE4OTM0NTYwMDQwMDB9 -->
        Only maintainers can use `/diagnose off`.
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 5
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NSwiYXQiOjE4OTM0NTYwMDYwMDB9 -->
        Only maintainers can use `/diagnose off`.
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 7
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NywiYXQiOjE4OTM0NTYwMDgwMDB9 -->
        Only maintainers can use `/diagnose off`.
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 9
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6OSwiYXQiOjE4OTM0NTYwMTAwMDB9 -->
        Only maintainers can use `/diagnose off`.
- after:
    comment: /diagnose off
    by: bystander
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:limit v1 eyJ0byI6MTEsImF0IjoxODkzNDU2MDEyMDAwLCJzY29wZSI6Imlzc3VlIn0= -->
        I've reached my limit of 5 answers an hour for this issue. Please give the command again later.
- after:
    comment: /diagnose off
    by: bystander
  writes: []
