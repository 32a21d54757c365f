- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiY2M1MjUxNjFiZWMxNjljMSIsImJvZHkiOiJlNzFiNWRkMmU3Y2U5MWRkIiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Unsupported versions:** Widget 2.2.0 does not support Runtime 4.8. It supports 5.0 to 5.4. See [example.com, requirements](https://example.com/widget/requirements).

        <sub>Automated, from the project's docs. Read from your report: Widget 2.2.0, Runtime 4.8. Add details and I'll look again.</sub>
