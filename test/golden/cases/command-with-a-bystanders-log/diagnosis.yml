packs:
  - own
versions: {}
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
        in: body
        line: 3
        count: 1
        from: log
    sources:
      - https://example.com/widget/docs/quotas
notices: []
missing: []
