title: The daemon stops
body: |
  Widget version: 2.2.0

  ```
  widgetd: error: the flange came off during calibration
  ```
related:
  - number: 7
    title: Calibration fails on line 7
    url: https://github.com/acme/widget/issues/7
    outcome:
      state: fixed
      by: https://github.com/acme/widget/pull/8
    strong: true
  - number: 5
    title: Calibration fails on line 5
    url: https://github.com/acme/widget/issues/5
    outcome:
      state: open
    strong: false
  - number: 3
    title: Calibration fails on line 3
    url: https://github.com/acme/widget/issues/3
    outcome:
      state: closed
    strong: false
