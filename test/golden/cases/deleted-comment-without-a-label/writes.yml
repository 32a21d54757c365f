- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZDZjY2ExY2ViYzVkYzE3ZSIsImJvZHkiOiIwMmRhODdmZmUyNjhiMzRiIiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Possible cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your log shows: `widgetd: warning: sprocket allocation is slow`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
- after:
    delete: diagnosis
    by: maintainer
  writes: []
- after:
    comment: Any news?
  writes: []
- after:
    comment: /diagnose
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 3
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZDZjY2ExY2ViYzVkYzE3ZSIsImJvZHkiOiIwMmRhODdmZmUyNjhiMzRiIiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwid2l0aGRyYXduIjpbXSwicmVsYXRlZCI6W10sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Possible cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your log shows: `widgetd: warning: sprocket allocation is slow`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes. Read from your report: Widget 2.0.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MywiYXQiOjE4OTM0NTYwMDYwMDAsImxvb2tlZCI6dHJ1ZX0= -->
        I looked again. The details are in my comment above.

        - Possible cause: The tenant's quota is used up (`quota-full`)
