- after:
    open: My job never starts
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNDdlZTY4M2I0MzEzZWNlNCIsImJvZHkiOiI2YTA2YTg1MjQ1ZGYyN2YzIiwiZmluZGluZ3MiOlt7ImlkIjoiam9iLW5ldmVyLXN0YXJ0cyIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwiYXNrZWQiOnsiaWRzIjpbIndpZGdldC1sb2ciXSwiYWZ0ZXIiOjAsInNldHRsZWQiOmZhbHNlfSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **What may be happening: A job never starts**

        No worker has taken the job.

        **What to check:**
        - Check that a worker is running.
        - Check that it can reach the spool.

        You wrote: “My job never starts”

        **To narrow it down, please add**
        - The daemon's log: `widget logs`

        Take out tokens, passwords and keys before you paste.

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/needs-details
