packs:
  - own
versions:
  widget:
    version: 2.1.0
    raw: 2.1.0
    source: stated
findings: []
notices: []
missing: []
