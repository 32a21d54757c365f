title: The daemon stops
body: It stopped working yesterday.
steps:
  - comment: /diagnose wrong
  - comment: /diagnose wrong
