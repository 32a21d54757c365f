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
    comment: I upgraded to 2.0.3 and it still fails.
  writes:
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiYzZjMmNlODM0ZDY1NWU1ZiIsImJvZHkiOiI5YTFmZDlkZjE3ZTBkNDkyIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoicG9zc2libGUtcmVncmVzc2lvbiIsIndpdGhkcmF3biI6W10sInJlbGF0ZWQiOltdLCJmaWxlcyI6ZmFsc2UsImFubm91bmNlIjpmYWxzZSwicmVncmVzc2VkIjp0cnVlLCJzaGlwcGVkIjpbIjIuMC4zIiwiMi4xLjAiXSwidXBkYXRlcyI6W3sibnVtYmVyIjoxLCJhdCI6MTg5MzQ1NjAwMzAwMH1dfQ== -->
        **Possible regression: A crash leaves the spool locked**

        You run Widget **2.0.3**. This was fixed in **2.0.3** and **2.1.0** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so it may have come back, or something else prints the same error.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.3. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/known-cause
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/possible-regression
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:regression v1 e30= -->
        Thanks for checking. Widget 2.0.3 should have the fix, so this may be a regression. I've [updated my comment](https://redirect.github.com/acme/widget/issues/1#issuecomment-1) for the maintainers.
