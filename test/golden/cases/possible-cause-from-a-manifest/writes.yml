- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMWJkNjQxZjFlOWZkMTFkMCIsImJvZHkiOiIzMDZjOGY0NTVlM2Y2NWEzIiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Possible cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your report has: `quota: 0`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
