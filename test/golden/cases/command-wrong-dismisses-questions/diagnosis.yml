packs:
  - own
versions: {}
findings: []
notices: []
missing:
  - widget-version
  - widget-log
