packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
  runtime:
    version: "4.8"
    raw: "4.8"
    source: stated
findings: []
notices:
  - id: unsupported-version
    text: Widget 2.2.0 does not support Runtime 4.8. It supports 5.0 to 5.4.
    source: https://example.com/widget/requirements
missing: []
