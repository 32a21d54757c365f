title: My job never starts
body: |-
  Widget version: 2.2.0

  It sits there for hours.
