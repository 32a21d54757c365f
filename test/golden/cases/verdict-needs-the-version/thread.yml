title: The daemon stops
body: |
  ```
  widgetd: error: spool lock is held by a dead process
  ```
steps:
  - comment: "Widget version: 2.0.1"
