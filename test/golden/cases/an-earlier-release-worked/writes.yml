- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZGY1Mjk3MjQ2MThlMGUyOCIsImJvZHkiOiJlZmQ2MDFkMDA5ODgwZTBkIiwiZmluZGluZ3MiOltdLCJsYWJlbCI6InBvc3NpYmxlLXJlZ3Jlc3Npb24iLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Worked before:** You say that this worked on Widget 2.1.0, and doesn't on 2.2.0. See [what changed](https://github.com/acme/widget/compare/v2.1.0...v2.2.0).

        <sub>Automated. Read from your report: Widget 2.2.0. Add details and I'll look again.</sub>
    - call: POST /issues/{issue_number}/labels
      issue_number: 1
      labels:
        - triage/possible-regression
