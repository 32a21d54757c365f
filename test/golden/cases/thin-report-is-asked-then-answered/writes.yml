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
    comment: |
      Widget version: 2.0.0

      ```
      widgetd: error: spool lock is held by a dead process
      ```
  writes:
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiY2VkYjk0MDg4YmU1OTg4NCIsImJvZHkiOiI4NzhjOTA0NGIwYTA2ZjExIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iLCJ3aWRnZXQtbG9nIl0sImFmdGVyIjowLCJzZXR0bGVkIjp0cnVlfSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOnRydWUsInNoaXBwZWQiOlsiMi4wLjMiLCIyLjEuMCJdLCJ1cGRhdGVzIjpbeyJudW1iZXIiOjEsImF0IjoxODkzNDU2MDAzMDAwfV19 -->
        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-details
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:pointer v1 e30= -->
        Thanks, that helped. Likely cause: A crash leaves the spool locked; fixed in 2.0.3. The details are in [my updated comment](https://redirect.github.com/acme/widget/issues/1#issuecomment-1).
