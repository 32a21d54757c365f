- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiMjUwM2QzYmZkNGFkMDQ1MiIsImJvZHkiOiI4NWZmYjQ1Yjg1MTJhNmY1IiwiZmluZGluZ3MiOlt7ImlkIjoibmlnaHRseS1wYXVzZSIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Likely cause: Jobs pause during the nightly compaction**

        This is intended. Compaction needs the spool to itself.

        **What to do:** Move `compactAt` to a quiet hour.

        Your log shows: `widgetd: info: compaction holds the job queue`

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
