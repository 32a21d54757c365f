title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: spool lock is held by a dead process
  widgetd: error: spool lock is held by a dead process
  ```
