settings: "ask: false"
title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: warning: sprocket allocation is slow
  ```
steps:
  - delete: diagnosis
    by: maintainer
  - comment: Any news?
  - comment: /diagnose
