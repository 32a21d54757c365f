title: The daemon stops
body: |
  Widget version: 2.2.0
  Runtime version: 4.8

  ```
  widgetd: error: the flange came off during calibration
  ```
