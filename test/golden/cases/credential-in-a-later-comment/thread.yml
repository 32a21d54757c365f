title: The daemon stops
body: |
  Widget version: 2.0.0

  ```
  widgetd: error: spool lock is held by a dead process
  ```
steps:
  - comment: "It runs with the token ghp_aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6aB3dE6"
  - comment: Any news?
