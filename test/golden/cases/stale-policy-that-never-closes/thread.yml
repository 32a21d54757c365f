settings: |
  stale:
    - days-before-stale: 30
      days-before-close: -1
      only-awaiting-reporter: false
      stale-issue-message: Is this still a problem?
title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - days: 31
  - days: 300
