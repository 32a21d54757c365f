- after:
    open: The daemon stops
  writes: []
- after:
    comment: /diagnose off
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 1
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MSwib2ZmIjp0cnVlfQ== -->
        I'll leave this issue alone until a maintainer comments `/diagnose on`.
- after:
    comment: |
      ```
      widgetd: error: tenant quota of 12 sprockets exceeded
      ```
  writes: []
- after:
    comment: /diagnose
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NH0= -->
        I'm turned off on this issue. Comment `/diagnose on` first.
- after:
    comment: /diagnose on
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 6
      content: "+1"
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNjA4ZmI3NDk5YTM2NDhjOSIsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4IiwiZmluZGluZ3MiOlt7ImlkIjoicXVvdGEtZnVsbCIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Likely cause: The tenant's quota is used up**

        The default quota is small.

        **What to do:** Raise `spec.quota`.

        Your log shows: `widgetd: error: tenant quota of 12 sprockets exceeded`\
        Source: [example.com, quotas](https://example.com/widget/docs/quotas)

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6Niwib2ZmIjpmYWxzZX0= -->
        I'm following this issue again.
