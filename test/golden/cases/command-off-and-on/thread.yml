title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - comment: /diagnose off
    by: maintainer
  - comment: |
      ```
      widgetd: error: tenant quota of 12 sprockets exceeded
      ```
  - comment: /diagnose
    by: maintainer
  - comment: /diagnose on
    by: maintainer
