- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMzZlMzFmNzBhZWUwNzYyOSIsImJvZHkiOiIzNzFlZGVjZGQ1NDJjN2Y4IiwiZmluZGluZ3MiOltdLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjpmYWxzZX0sIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
        **To help find the cause, please add**
        - Your Widget version: `widget version`
        - The daemon's log: `widget logs`

        Take out tokens, passwords and keys before you paste.

        <sub>Automated. Add details and I'll look again.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/needs-details
- after:
    comment: I'll get the logs tomorrow.
  writes: []
- after:
    comment: Sorry, the logs are gone.
  writes:
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-details
