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
    comment: It runs with the token ghp_aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6
  writes:
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZGIxZDk3MDRmMDBlNjgwOCIsImJvZHkiOiI5YTFmZDlkZjE3ZTBkNDkyIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOlsiMi4wLjMiLCIyLjEuMCJdLCJ1cGRhdGVzIjpbeyJudW1iZXIiOjEsImF0IjoxODkzNDU2MDAzMDAwfV19 -->
        **Your report seems to hold a live credential.** Rotate it now, then edit it out and delete that revision from the edit history, where it stays readable.

        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:credential v1 e30= -->
        **[Your comment](https://redirect.github.com/acme/widget/issues/1#issuecomment-2) seems to hold a live credential.** Rotate it now, then edit it out and delete that revision from the edit history, where it stays readable.
- after:
    comment: Any news?
  writes: []
