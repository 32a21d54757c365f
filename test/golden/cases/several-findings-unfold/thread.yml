title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: error: spool lock is held by a dead process
  widgetd: warning: sprocket allocation is slow
  widgetd: warning: gear train is idling
  ```
