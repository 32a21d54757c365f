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
  - id: quota-full
    title: The tenant's quota is used up
    kind: misconfiguration
    fallback: false
    confidence: possible
    verdict: null
    upgradeTo: null
    evidence:
      - text: "widgetd: warning: sprocket allocation is slow"
        in: body
        line: 5
        count: 1
        from: log
    sources:
      - https://example.com/widget/docs/quotas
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
        line: 6
        count: 1
        from: log
    sources: []
notices: []
missing: []
