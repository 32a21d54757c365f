title: The daemon stops
tags: [v2.2.0]
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: belt slipped off the drive pulley
  ```
steps:
  - tag: v2.2.1
