title: A node keeps its reservation type label after it becomes On-Demand
kind: bug
possible:
  - all:
      - log: capacity-reservation-type
      - words: ["label", "remain|stay|still|not remove|stale", "on-demand|expire|cancel"]
  - all:
      - version: { karpenter-aws: ">=1.6.0 <1.6.4" }
      - about: ["capacity-reservation-type", "on-demand|expire|cancel|stale"]
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: ["1.6.4", "1.7.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8445
cause: >-
  When an instance left its reservation, Karpenter removed the label with the reservation's id, but not
  `karpenter.k8s.aws/capacity-reservation-type`.
fix: >-
  Until you upgrade, tell reserved nodes by `karpenter.sh/capacity-type`, which is updated.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8445
  - https://karpenter.sh/docs/tasks/odcrs/#expiration
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2

      The label karpenter.k8s.aws/capacity-reservation-type stays on the node after it has become on-demand.
  - expect: none
    text: |
      Karpenter version: 1.6.2

      Can a pod select on the label karpenter.k8s.aws/capacity-reservation-type?
