packs:
  - own
versions:
  widget:
    version: 2.0.0
    raw: 2.0.0
    source: stated
findings:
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
        line: 4
        count: 1
        from: log
    sources:
      - https://example.com/widget/docs/quotas
notices: []
missing:
  - tenant
