title: The daemon stops
body: It stopped yesterday.
steps:
  - comment: I'll get the logs tomorrow.
  - comment: Sorry, the logs are gone.
