settings: |
  ask: false
  min-confidence: likely
title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: warning: sprocket allocation is slow
  ```
