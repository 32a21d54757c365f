title: Durations in a NodePool take only the units s, m and h
kind: misconfiguration
likely:
  - regex: 'spec\.(disruption\.consolidateAfter|template\.spec\.(expireAfter|terminationGracePeriod)) in body should match'
possible:
  - all:
      - regex: '(expireAfter|consolidateAfter|terminationGracePeriod): \W?\d+d\b'
      - symptom: nodepool-rejected
cause: Days and bare numbers aren't accepted. `expireAfter` and `consolidateAfter` also take `Never`, with a capital N.
fix: Write `720h` for 30 days, and `0s` for none.
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecexpireafter
examples:
  - expect: likely
    text: "The NodePool \"web\" is invalid: spec.template.spec.expireAfter: Invalid value: \"30d\": spec.template.spec.expireAfter in body should match '^(([0-9]+(s|m|h))+|Never)$'"
  - expect: none
    text: "expireAfter: 720h"
