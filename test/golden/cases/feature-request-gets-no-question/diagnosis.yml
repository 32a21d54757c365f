packs:
  - own
versions: {}
findings: []
notices: []
missing: []
