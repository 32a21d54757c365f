title: The daemon stops
body: |
  Widget version: abc1234

  ```
  widgetd: error: spool lock is held by a dead process
  ```
