packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
findings:
  - id: idle-gear
    title: The idle gear warning
    kind: noise
    fallback: false
    confidence: likely
    verdict: null
    upgradeTo: null
    evidence:
      - text: "widgetd: warning: gear train is idling"
        in: body
        line: 4
        count: 1
        from: log
    sources: []
notices: []
missing: []
