title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: info: compaction holds the job queue
  ```
