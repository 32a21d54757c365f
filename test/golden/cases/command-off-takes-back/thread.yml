title: The daemon stops
body: It stopped working yesterday.
steps:
  - comment: /diagnose off
    by: maintainer
  - comment: /diagnose on
    by: maintainer
