title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
  - comment: /diagnose off
    by: bystander
