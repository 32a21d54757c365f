- after:
    open: The daemon stops
  writes: []
- after:
    label: triage/needs-information
  writes: []
- after:
    comment: It runs on two hosts.
  writes:
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-information
- after:
    days: 30
  writes: []
