- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMDA2MGVhZWEwYjkxZTYzNyIsImJvZHkiOiI2NTk1Y2IxY2NjN2ViYzMxIiwiZmluZGluZ3MiOlt7ImlkIjoiaWRsZS1nZWFyIiwiY29uZmlkZW5jZSI6Imxpa2VseSJ9XSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Harmless: The idle gear warning**

        It is printed on every start. If something is failing, this doesn't explain it.

        **What to do:** Ignore it.

        Your log shows: `widgetd: warning: gear train is idling`

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
