packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
findings:
  - id: quota-full
    title: The tenant's quota is used up
    kind: misconfiguration
    fallback: false
    confidence: likely
    verdict: null
    upgradeTo: null
    evidence:
      - text: "widgetd: error: tenant quota of 12 sprockets exceeded"
        in: comment 1
        line: 2
        count: 1
        from: log
    sources:
      - https://example.com/widget/docs/quotas
notices: []
missing: []
