title: The flange comes off during calibration
body: |
  Widget version: 2.1.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - comment: The bolt was too short. Fixed in 2.2.0.
    by: maintainer
  - close: maintainer
  - comment: /diagnose learn
  - comment: /diagnose learn
    by: maintainer
