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
    comment: |
      /diagnose
      Widget version: 2.0.1

      ```
      widgetd: error: spool lock is held by a dead process
      ```
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MiwiYXQiOjE4OTM0NTYwMDIwMDB9 -->
        Your log looks like **the same cause** as this issue's.

        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.1**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.1.</sub>
- after:
    comment: |
      /diagnose
      ```
      widgetd: error: tenant quota of 12 sprockets exceeded
      ```
    by: bystander
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NCwiYXQiOjE4OTM0NTYwMDQwMDB9 -->
        Your log looks like **a different cause** from this issue's, so it may need an issue of its own.

        **Likely cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your log shows: `widgetd: error: tenant quota of 12 sprockets exceeded`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes.</sub>
