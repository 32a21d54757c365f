packs: [kubernetes]
disabled-entries: [nightly-pause, k8s-kubelet-swap-enabled]
min-confidence: possible
ask: true
related-issues: true
attachments: false
labels: { known-cause: cause/known, possible-regression: cause/regression, needs-details: false, stale: lifecycle/stale }
ignore-authors: [importer]
ignore-labels: [wontfix]
maintainers: [friend]
automation-accounts: [release-robot]
bot-identities: ["github-actions[bot]"]
start-date: "2026-01-01"
stale:
  - only-labels: triage/needs-information
    days-before-stale: 14
    days-before-close: 14
    operations-per-run: 30
stale-exempt-labels: [pinned]
stale-per-sweep: 10
dry-run: false
