- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZTg4Y2QzODdkNTAyZGVjOSIsImJvZHkiOiJhNjFlZDgyY2JkOWQ2MTlmIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iXSwiYWZ0ZXIiOjAsInNldHRsZWQiOmZhbHNlfSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJzaGlwcGVkIjpbIjIuMC4zIiwiMi4xLjAiXSwidXBkYXRlcyI6W119 -->
        **Likely cause: A crash leaves the spool locked**

        This was fixed in Widget **2.0.3** and **2.1.0** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)). I couldn't find your version; if yours is older, upgrade.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        **To narrow it down, please add**
        - Your Widget version: `widget version`

        Take out tokens, passwords and keys before you paste.

        <sub>Automated, from known causes. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
        - triage/needs-details
- after:
    comment: "Widget version: 2.0.1"
  writes:
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNzJhZmIwMDJlMjBmM2VkYyIsImJvZHkiOiJhNjFlZDgyY2JkOWQ2MTlmIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJhc2tlZCI6eyJpZHMiOlsid2lkZ2V0LXZlcnNpb24iXSwiYWZ0ZXIiOjAsInNldHRsZWQiOnRydWV9LCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOlsiMi4wLjMiLCIyLjEuMCJdLCJ1cGRhdGVzIjpbeyJudW1iZXIiOjEsImF0IjoxODkzNDU2MDAzMDAwfV19 -->
        **Likely cause: A crash leaves the spool locked**

        You run Widget **2.0.1**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.1. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: DELETE /issues/{issue_number}/labels/{name}
      issue_number: 1
      name: triage/needs-details
