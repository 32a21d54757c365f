title: The do-not-disrupt annotation has a value that Karpenter ignores
kind: misconfiguration
likely:
  - log: "Invalid karpenter.sh/do-not-disrupt annotation: <*>ignoring annotation"
possible:
  - all:
      - regex: 'karpenter\.sh/do-not-disrupt: \W?\d+[smh]'
      - symptom: pods-disrupted
      - version: { karpenter: "<1.12.0" }
unless:
  - regex: 'failed to parse \W*false\W* as a duration'
cause: The value has to be `"true"` or, from 1.12, a positive duration in `s`, `m` or `h`. With anything else the pod isn't protected.
fix: Write `"true"`, or a duration such as `"24h"` on a release that supports it.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
examples:
  - expect: likely
    text: 'Warning  1m  karpenter  Invalid karpenter.sh/do-not-disrupt annotation: failed to parse "1d" as a duration: time: unknown unit "d" in duration "1d", ignoring annotation'
  - expect: none
    text: The karpenter.sh/do-not-disrupt grace period has elapsed, pod is now disruptable
