title: The daemon stops
body: |
  Widget version: 1.9.0

  ```
  widgetd: error: spool lock is held by a dead process
  ```
