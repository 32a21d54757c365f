title: Pod scheduling metrics miss most pods of a batch
kind: bug
possible:
  - all:
      - regex: 'karpenter_(pods_provisioning_\w+|pods_scheduling_decision_duration_seconds)'
      - symptom: metric-wrong
      - version: { karpenter: ">=1.5.0 <1.6.0" }
affected: { karpenter-aws: ">=1.5.0", karpenter-azure: ">=1.5.0" }
fixed: { karpenter-aws: [1.5.2, 1.6.0], karpenter-azure: [1.6.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2263
cause: When a batch of pods went to several nodes of one NodePool, Karpenter recorded a decision only for the last node's pods.
fix: Scheduling itself was not affected.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2263
examples:
  - expect: possible
    text: |
      Karpenter version: 1.5.0

      The metric karpenter_pods_provisioning_bound_duration_seconds is missing most of our pods.
  - expect: none
    text: |
      Karpenter version: 1.5.0

      The metric karpenter_nodepools_limit is missing.
