title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: error: spool lock is held by a dead process
  ```
steps:
  - comment: /diagnose wrong
  - transfer: true
