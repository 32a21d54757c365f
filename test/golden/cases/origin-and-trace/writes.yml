- after:
    open: Calibration stops with a loose flange
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiNjliODg1MzQ0NmYwYmRkNSIsImJvZHkiOiJmODYzNTRjZWFmZDQ3MWE4IiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOltdLCJvcmlnaW4iOlt7ImtpbmQiOiJtZXNzYWdlIiwicmVwbyI6ImFjbWUvd2lkZ2V0IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2Jsb2IvMzliMmExNmYzODkwM2E0ZTNiMGJiMzYyMTM0NjBiNGY5YTNiNDVlYS9mbGFuZ2UuZ28jTDEiLCJwYXRoIjoiZmxhbmdlLmdvIiwibGluZSI6MSwicmVmIjoidjIuMi4wIiwiaW5MaWJyYXJ5IjpmYWxzZX1dLCJyZWxhdGVkIjpbeyJudW1iZXIiOjcsInRpdGxlIjoiQ2FsaWJyYXRpb24gZmFpbHMgb24gbGluZSA3IiwidXJsIjoiaHR0cHM6Ly9naXRodWIuY29tL2FjbWUvd2lkZ2V0L2lzc3Vlcy83Iiwib3V0Y29tZSI6eyJzdGF0ZSI6Im9wZW4ifSwic3Ryb25nIjp0cnVlfV0sImZpbGVzIjpmYWxzZSwiYW5ub3VuY2UiOmZhbHNlLCJ1cGRhdGVzIjpbXX0= -->
        The message comes from [flange.go:1](https://github.com/acme/widget/blob/39b2a16f38903a4e3b0bb36213460b4f9a3b45ea/flange.go#L1) at v2.2.0.

        **Earlier issues that look related**
        - [#7](https://redirect.github.com/acme/widget/issues/7) Calibration fails on line 7 (still open)

        <sub>Automated, from earlier issues. Read from your report: Widget 2.2.0. Add details and I'll look again.</sub>
- after:
    comment: /diagnose trace
    by: reporter
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 2
      content: confused
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6MiwiYXQiOjE4OTM0NTYwMDIwMDB9 -->
        Only maintainers can use `/diagnose trace`.
- after:
    comment: /diagnose trace
    by: maintainer
  writes:
    - call: POST /issues/comments/{comment_id}/reactions
      comment_id: 4
      content: eyes
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:reply v1 eyJ0byI6NH0= -->
        The message comes from [flange.go:1](https://github.com/acme/widget/blob/39b2a16f38903a4e3b0bb36213460b4f9a3b45ea/flange.go#L1) at v2.2.0.

        Of the changes after v2.2.0, these may bear on it.

        **Leads, best first**
        - [acme/widget#12](https://redirect.github.com/acme/widget/pull/12) Tighten the flange before calibration, as @​ada asked (in 2.2.1)
        - [acme/widget commit d1db27d](https://github.com/acme/widget/commit/d1db27dccd3d7835ff1829e368df70035fc383ae) Calibrate more slowly (in no release yet)

        <sub>These are leads, ranked by their words, files and dates. It may be that none is the fix.</sub>
