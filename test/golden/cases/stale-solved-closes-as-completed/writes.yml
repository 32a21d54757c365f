- after:
    open: The daemon stops
  writes: []
- after:
    label: triage/solved
  writes: []
- after:
    days: 7
  writes:
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - lifecycle/stale
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:warning v1 eyJwb2xpY3kiOiJ0cmlhZ2Uvc29sdmVkIiwibGFiZWwiOiJsaWZlY3ljbGUvc3RhbGUiLCJkYXlzIjo3LCJib2R5IjoiZjg2MzU0Y2VhZmQ0NzFhOCJ9 -->
        This issue looks solved, and is waiting to hear if it isn't (`triage/solved`). Without a comment before **2030-01-15** (UTC), it will be closed.
- after:
    days: 7
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:closing v1 eyJhZnRlciI6MX0= -->
        Closing this as solved, since nobody has said otherwise. If you reported it and it isn't over, comment here and I'll reopen it.
    - call: PATCH /issues/{issue_number}
      issue_number: 1
      state: closed
      state_reason: completed
