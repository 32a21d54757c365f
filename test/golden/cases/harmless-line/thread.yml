title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: warning: gear train is idling
  ```
