title: The old do-not-evict and do-not-consolidate annotations no longer work
kind: misconfiguration
possible:
  - all:
      - regex: 'karpenter\.sh/do-not-(evict|consolidate)'
      - not: { log: do-not-disrupt }
      - symptom: [pods-disrupted, node-replaced]
  - all:
      - about: [karpenter.sh/do-not-evict|karpenter.sh/do-not-consolidate|do-not-evict annotation|do-not-consolidate annotation]
      - regex: "do-not-(evict|consolidate)"
      - not: { log: do-not-disrupt }
      - version: { karpenter-aws: ">=1.0.0" }
affected: { karpenter-aws: ">=1.0.0" }
cause: Karpenter 1.0 dropped both in favour of one annotation.
fix: 'Put `karpenter.sh/do-not-disrupt: "true"` on the pod or the node.'
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#changelog
examples:
  - expect: possible
    text: The job was evicted despite its karpenter.sh/do-not-evict annotation.
  - expect: none
    text: |
      Karpenter version: 0.29.2 on EKS

      The job was evicted despite its karpenter.sh/do-not-evict annotation.
