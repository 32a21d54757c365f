title: The daemon stops
body: |-
  Widget version: 2.0.0

  After a power cut the spool never unlocks.
