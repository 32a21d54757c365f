title: The daemon stops
tags: [v2.1.0, v2.2.0]
body: |
  Widget version: 2.2.0

  This worked on 2.1.0.

  ```
  widgetd: error: the flange came off
  ```
