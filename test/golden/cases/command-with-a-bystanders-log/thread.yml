title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: error: spool lock is held by a dead process
  ```
steps:
  - comment: |
      /diagnose
      Widget version: 2.0.1

      ```
      widgetd: error: spool lock is held by a dead process
      ```
    by: bystander
  - comment: |
      /diagnose
      ```
      widgetd: error: tenant quota of 12 sprockets exceeded
      ```
    by: bystander
