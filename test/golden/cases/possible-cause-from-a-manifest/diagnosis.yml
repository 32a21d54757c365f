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
    confidence: possible
    verdict: null
    upgradeTo: null
    evidence:
      - text: "quota: 0"
        in: body
        line: 7
        count: 1
        from: field
    sources:
      - https://example.com/widget/docs/quotas
notices: []
missing: []
