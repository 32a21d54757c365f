packs:
  - own
versions:
  widget:
    version: 2.0.0
    raw: 2.0.0
    source: stated
findings:
  - id: spool-lock
    title: A crash leaves the spool locked
    kind: bug
    fallback: false
    confidence: likely
    verdict: upgrade
    upgradeTo: 2.0.3
    evidence:
      - text: "widgetd: error: spool lock is held by a dead process"
        in: body
        line: 4
        count: 1
        from: log
    sources:
      - https://github.com/acme/widget/issues/40
notices: []
missing: []
