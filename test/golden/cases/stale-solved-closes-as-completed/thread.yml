settings: |
  stale: true
title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - label: triage/solved
  - days: 7
  - days: 7
