title: Add a dark mode
labels:
  - enhancement
body: It would be easier on the eyes.
