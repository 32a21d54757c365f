- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiY2VkYjk0MDg4YmU1OTg4NCIsImJvZHkiOiI5YTFmZDlkZjE3ZTBkNDkyIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOlsiMi4wLjMiLCIyLjEuMCJdLCJ1cGRhdGVzIjpbXX0= -->
        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
- after:
    comment: /diagnose wrong
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: "+1"
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiOWQ3ZTNjMmQ1MjI0MDkwNCIsImJvZHkiOiI5YTFmZDlkZjE3ZTBkNDkyIiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOlt7ImlkIjoic3Bvb2wtbG9jayIsImJ5IjoyfV0sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
        What I wrote here earlier no longer applies, and I have no known cause to offer for this report.

        <sub>Automated. Add details and I'll look again.</sub>
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/known-cause
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MiwiYXQiOjE4OTM0NTYwMDIwMDAsIndpdGhkcmF3biI6WyJzcG9vbC1sb2NrIl19 -->
        Withdrawn: A crash leaves the spool locked (`spool-lock`). I won't offer it on this issue again.
- after:
    transfer: true
  writes: []
