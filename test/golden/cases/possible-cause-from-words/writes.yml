- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZTFiZGI5MTg3MmU3ZmVlZiIsImJvZHkiOiI2Yzk0ZmM4MjljZGI2NDQ0IiwiZmluZGluZ3MiOlt7ImlkIjoic3Bvb2wtbG9jayIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwiYXNrZWQiOnsiaWRzIjpbIndpZGdldC1sb2ciXSwiYWZ0ZXIiOjAsInNldHRsZWQiOmZhbHNlfSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Possible cause: A crash leaves the spool locked**

        You run Widget **2.0.0**. This was fixed in **2.0.3** ([acme/widget#41](https://redirect.github.com/acme/widget/pull/41)), so if this is it, upgrading should solve it.

        The lock file outlives the daemon.

        **For now:** Stop the daemon and delete `spool/LOCK`.

        **What to do:** Restart the daemon once after upgrading.

        You wrote: “After a power cut the spool never unlocks.”\
        Source: [acme/widget#40](https://redirect.github.com/acme/widget/issues/40)

        **To narrow it down, please add**
        - The daemon's log: `widget logs`

        Take out tokens, passwords and keys before you paste.

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/needs-details
