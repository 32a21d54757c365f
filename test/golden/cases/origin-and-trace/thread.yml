title: Calibration stops with a loose flange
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
      state: open
    strong: true
commits:
  - message: Begin
    tag: v2.2.0
    files:
      flange.go: |
        var ErrLoose = errors.New("the flange came off during calibration")
  - message: "Tighten the flange before calibration, as @ada asked (#12)"
    tag: v2.2.1
    files:
      calibrate.go: |
        flange.Tighten()
  - message: Calibrate more slowly
    files:
      calibrate.go: |
        flange.Tighten(slowly)
steps:
  - comment: /diagnose trace
    by: reporter
  - comment: /diagnose trace
    by: maintainer
