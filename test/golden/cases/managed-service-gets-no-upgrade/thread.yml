title: The daemon stops
body: |
  Widget version: 2.0.0

  We are on Widget Cloud.

  ```
  widgetd: error: spool lock is held by a dead process
  ```
