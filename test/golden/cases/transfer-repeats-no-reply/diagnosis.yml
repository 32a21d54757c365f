packs:
  - own
versions:
  widget:
    version: 2.0.0
    raw: 2.0.0
    source: stated
findings: []
notices: []
missing: []
