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
    evidence: []
    sources:
      - https://example.com/widget/docs/quotas
notices: []
missing: []
