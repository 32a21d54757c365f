title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: error: spool lock is held by a dead process
  ```
steps:
  - comment: I upgraded to 2.0.3 and it still fails.
