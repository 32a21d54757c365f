- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMzZlMzFmNzBhZWUwNzYyOSIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOltdLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjpmYWxzZX0sIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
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
    comment: /diagnose off
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: "+1"
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-details
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMzZlMzFmNzBhZWUwNzYyOSIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOltdLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjpmYWxzZX0sIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W10sInJldHJhY3RlZCI6dHJ1ZX0= -->
        I've taken back what I wrote here, since a maintainer turned me off on this issue.
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6Miwib2ZmIjp0cnVlfQ== -->
        I'll leave this issue alone until a maintainer comments `/diagnose on`.
- after:
    comment: /diagnose on
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: "+1"
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/needs-details
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMzZlMzFmNzBhZWUwNzYyOSIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOltdLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjpmYWxzZX0sIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
        **To help find the cause, please add**
        - Your Widget version: `widget version`
        - The daemon's log: `widget logs`

        Take out tokens, passwords and keys before you paste.

        <sub>Automated. Add details and I'll look again.</sub>
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NCwib2ZmIjpmYWxzZX0= -->
        I'm following this issue again.
