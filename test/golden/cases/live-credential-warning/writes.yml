- after:
    open: The daemon stops
  writes:
    - call: POST /issues/{issue_number}/comments
      issue_number: 1
      body: |-
        <!-- dejabug:diagnosis v1 eyJ0ZXh0IjoiZjg0MjBlZWJlNGE2YmY3NiIsImJvZHkiOiIwZmVlOWY4NmY4Zjc3ZGQyIiwiZmluZGluZ3MiOltdLCJ3aXRoZHJhd24iOltdLCJyZWxhdGVkIjpbXSwiZmlsZXMiOmZhbHNlLCJhbm5vdW5jZSI6ZmFsc2UsInVwZGF0ZXMiOltdfQ== -->
        **Your report seems to hold a live credential.** Rotate it now, then edit it out and delete that revision from the edit history, where it stays readable.

        <sub>Automated. Read from your report: Widget 2.2.0. Add details and I'll look again.</sub>
