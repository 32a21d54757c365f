packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
findings:
  - id: belt-slips
    title: The belt slips under load
    kind: bug
    fallback: false
    confidence: likely
    verdict: upgrade
    upgradeTo: 2.2.1
    evidence:
      - text: "widgetd: error: belt slipped off the drive pulley"
        in: body
        line: 4
        count: 1
        from: log
    sources: []
notices: []
missing: []
