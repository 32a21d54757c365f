packs:
  - own
versions:
  widget:
    version: 2.2.0
    raw: 2.2.0
    source: stated
findings:
  - id: nightly-pause
    title: Jobs pause during the nightly compaction
    kind: by-design
    fallback: false
    confidence: likely
    verdict: null
    upgradeTo: null
    evidence:
      - text: "widgetd: info: compaction holds the job queue"
        in: body
        line: 4
        count: 1
        from: log
    sources: []
notices: []
missing: []
