- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZmFiNjJhY2M4Yjg0MmIzNCIsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4IiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbeyJudW1iZXIiOjcsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSA3IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy83Iiwib3V0Y29tZSI6eyJzdGF0ZSI6ImZpeGVkIiwiYnkiOiJodHRwczovL2dpdGh1Yi5jb20vYWNtZS93aWRnZXQvcHVsbC84In0sInN0cm9uZyI6dHJ1ZX0seyJudW1iZXIiOjUsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSA1IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy81Iiwib3V0Y29tZSI6eyJzdGF0ZSI6Im9wZW4ifSwic3Ryb25nIjpmYWxzZX0seyJudW1iZXIiOjMsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSAzIiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy8zIiwib3V0Y29tZSI6eyJzdGF0ZSI6ImNsb3NlZCJ9LCJzdHJvbmciOmZhbHNlfV0sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        **Earlier issues that look related**
        - [#7](https://redirect.github.com/acme/widget/issues/7) Calibration fails on line 7 (fixed by [acme/widget#8](https://redirect.github.com/acme/widget/pull/8))
        - [#5](https://redirect.github.com/acme/widget/issues/5) Calibration fails on line 5 (still open)
        - [#3](https://redirect.github.com/acme/widget/issues/3) Calibration fails on line 3 (closed without a fix)

        <sub>Automated, from earlier issues. Read from your report: Widget 2.2.0. Add details and I'll look again.</sub>
