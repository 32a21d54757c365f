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
    comment: /diagnose wrong
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: "+1"
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiOWQ3ZTNjMmQ1MjI0MDkwNCIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOltdLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjp0cnVlfSwid2l0aGRyYXduIjpbXSwiZGlzbWlzc2VkQnkiOjIsInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
        What I wrote here earlier no longer applies, and I have no known cause to offer for this report.

        <sub>Automated. Add details and I'll look again.</sub>
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-details
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MiwiYXQiOjE4OTM0NTYwMDIwMDAsImRpc21pc3NlZCI6dHJ1ZX0= -->
        Withdrawn. I won't offer links, questions or notices on this issue again, only a known cause if one turns up.
- after:
    comment: /diagnose wrong
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NCwiYXQiOjE4OTM0NTYwMDQwMDB9 -->
        I have no finding on this issue, and nothing else to withdraw.
