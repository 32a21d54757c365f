title: A reserved node drifts as InstanceTypeNotFound when its reservation ends
kind: bug
possible:
  - all:
      - any:
          - log: InstanceTypeNotFound
          - words: [drift|drifted]
      - words: ["capacity reservation|odcr|reservation", "expire|cancel|end|demote"]
      - version: { karpenter-aws: ">=1.6.0 <1.6.4" }
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: [1.6.4, 1.7.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2476
cause: A node whose reservation ends should carry on as on-demand. The drift check ignored the reservation's ID label but not its type label, and so found no matching offering.
fix: The node still drifts if its NodePool doesn't allow `on-demand`.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2476
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2 on EKS

      We cancelled the capacity reservation and its nodes were drifted, although on-demand is allowed.
  - expect: none
    text: |
      Karpenter version: 1.6.2 on EKS

      The nodes drifted after an AMI release.
