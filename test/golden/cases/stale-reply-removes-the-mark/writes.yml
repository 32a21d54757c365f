- after:
    open: The daemon stops
  writes: []
- after:
    label: triage/needs-information
  writes: []
- after:
    days: 14
  writes:
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - lifecycle/stale
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:warning v1 eyJwb2xpY3kiOiJ0cmlhZ2UvbmVlZHMtaW5mb3JtYXRpb24iLCJsYWJlbCI6ImxpZmVjeWNsZS9zdGFsZSIsImRheXMiOjE0LCJib2R5IjoiZjg2MzU0Y2VhZmQ0NzFhOCJ9 -->
        This issue is waiting for a reply from its reporter (`triage/needs-information`). Without a comment before **2030-01-29** (UTC), it will be closed.
- after:
    comment: Here is what you asked for.
  writes:
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-information
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: lifecycle/stale
- after:
    days: 30
  writes: []
