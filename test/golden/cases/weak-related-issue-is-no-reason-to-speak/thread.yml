title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
related:
  - number: 5
    title: Calibration fails on line 5
    url: https://github.com/acme/widget/issues/5
    outcome:
      state: open
    strong: false
