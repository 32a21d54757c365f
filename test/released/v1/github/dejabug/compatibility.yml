component: widget
source: https://example.com/widget/requirements
releases:
  - { release: ">=2.0.0", supports: { runtime: ">=5.0 <=5.4" } }
