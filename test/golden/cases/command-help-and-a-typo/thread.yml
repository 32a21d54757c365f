title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - comment: /diagnose help
  - comment: /diagnose wrnog
