- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNjkxZmVlOThkYjY1MjAzMSIsImJvZHkiOiI0YzNlOWM0ZTkxOGI2YzUzIiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOlsiMi4wLjMiLCIyLjEuMCJdLCJ1cGRhdGVzIjpbXX0= -->
        **Likely cause: A crash leaves the spool locked**

        This was fixed in Widget **2.0.3** and **2.1.0** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)). I can't tell whether from a commit after 2.0.0 has the fix; if yours is older, upgrade.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        Your log shows: `widgetd: error: spool lock is held by a dead process`\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        <sub>Automated, from known causes. Read from your report: Widget from a commit after 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
