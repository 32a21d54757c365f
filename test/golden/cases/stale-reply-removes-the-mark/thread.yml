settings: |
  stale: true
title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
steps:
  - label: triage/needs-information
  - days: 14
  - comment: Here is what you asked for.
  - days: 30
