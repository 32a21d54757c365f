- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose confirm
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MX0= -->
        Name the entry, as in `/diagnose confirm <id>`. A plain `/diagnose` lists the ids of what I found.
- after:
    comment: /diagnose confirm quota-ful
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 3
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6M30= -->
        There is no entry `quota-ful`. Did you mean `/diagnose confirm quota-full`?
- after:
    comment: /diagnose confirm quota-full
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 5
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNWVhNmEwZDcwYjBlOGExMCIsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4IiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Confirmed cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NSwicGlubmVkIjoicXVvdGEtZnVsbCJ9 -->
        Confirmed as the cause: The tenant's quota is used up (`quota-full`).
