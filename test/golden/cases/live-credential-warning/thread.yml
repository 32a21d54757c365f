title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  widgetd: debug: token ghp_aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6
  ```
