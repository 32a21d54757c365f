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
    confidence: possible
    verdict: upgrade
    upgradeTo: 2.0.3
    evidence:
      - text: After a power cut the spool never unlocks.
        in: body
        line: 3
        count: 1
        from: words
    sources:
      - https://github.com/acme/widget/issues/40
notices: []
missing:
  - widget-log
