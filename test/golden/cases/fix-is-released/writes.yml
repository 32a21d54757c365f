- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiYjJjY2M1NWE5MGM1MmUzMCIsImJvZHkiOiJjOGVlMjVhYjI1MjVlZTAzIiwiZmluZGluZ3MiOlt7ImlkIjoiYmVsdC1zbGlwcyIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJsYWJlbHMiOlsiYXJlYS9kcml2ZSJdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOltdLCJ1cGRhdGVzIjpbXX0= -->
        **Likely cause: The belt slips under load**

        You run Widget **2.2.0**. This was fixed in **2.2.1**, so upgrading should solve it.

        The tensioner is never armed.

        **What to do:** Restart the daemon after upgrading.

        Your log shows: `widgetd: error: belt slipped off the drive pulley`

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/known-cause
        - area/drive
- after:
    tag: v2.2.1
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:shipped v1 eyJyZWxlYXNlcyI6WyIyLjIuMSJdfQ== -->
        The fix for the likely cause is released in Widget **2.2.1**. If upgrading solves it, comment `/diagnose solved`. If not, say which version still fails.
    - call: PATCH /issues/comments/{comment_id}
      comment_id: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiYjJjY2M1NWE5MGM1MmUzMCIsImJvZHkiOiJjOGVlMjVhYjI1MjVlZTAzIiwiZmluZGluZ3MiOlt7ImlkIjoiYmVsdC1zbGlwcyIsImNvbmZpZGVuY2UiOiJsaWtlbHkifV0sImxhYmVsIjoia25vd24tY2F1c2UiLCJsYWJlbHMiOlsiYXJlYS9kcml2ZSJdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInNoaXBwZWQiOlsiMi4yLjEiXSwidXBkYXRlcyI6W3sibnVtYmVyIjoxLCJhdCI6MTg5MzQ1NjAwMzAwMH1dfQ== -->
        **Likely cause: The belt slips under load**

        You run Widget **2.2.0**. This was fixed in **2.2.1**, so upgrading should solve it.

        The tensioner is never armed.

        **What to do:** Restart the daemon after upgrading.

        Your log shows: `widgetd: error: belt slipped off the drive pulley`

        <sub>Automated, from known causes. Read from your report: Widget 2.2.0. Add details and I'll look again. Did it help? React with 👍 or 👎, or comment `/diagnose solved` or `/diagnose wrong`.</sub>
