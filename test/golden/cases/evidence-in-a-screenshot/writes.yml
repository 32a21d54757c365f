- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNmNhYTNjZTRlZDk2MTc5ZSIsImJvZHkiOiIzZTc1NTIzY2U5MjViMGQxIiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJwb3NzaWJsZSJ9XSwiYXNrZWQiOnsiaWRzIjpbInRlbmFudCIsInNjcmVlbnNob3QtdGV4dCJdLCJhZnRlciI6MCwic2V0dGxlZCI6ZmFsc2V9LCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOnRydWUsImFubm91bmNlIjpmYWxzZSwidXBkYXRlcyI6W119 -->
        **Possible cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your screenshot `image 1` seems to show: `widgetd: error: tenant quota of 12 sprockets exceeded`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        **To narrow it down, please add**
        - The tenant's manifest: `widget get tenant`
        - The text in your screenshots, pasted as text, so that it can be searched

        Take out tokens, passwords and keys before you paste.

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/needs-details
