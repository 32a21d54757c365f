packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
findings:
  - id: job-never-starts
    title: A job never starts
    kind: environment
    fallback: true
    confidence: possible
    verdict: null
    upgradeTo: null
    evidence:
      - text: My job never starts
        in: title
        line: 1
        count: 1
        from: words
    sources: []
notices: []
missing:
  - widget-log
