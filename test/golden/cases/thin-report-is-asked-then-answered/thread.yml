title: The daemon stops
body: It stopped working yesterday.
steps:
  - comment: |
      Widget version: 2.0.0

      ```
      widgetd: error: spool lock is held by a dead process
      ```
