title: Karpenter subtracts the soft eviction threshold from allocatable resources
kind: bug
possible:
  - all:
      - any:
          - words: ["evictionSoft|eviction-soft|soft eviction"]
          - field: { spec.kubelet.evictionSoft: "<*>" }
      - words: ["allocatable", "less|lower|smaller|underestimate|mismatch|differ|wrong|incorrect|not match|subtract"]
  - about: ["evictionSoft|eviction-soft|soft eviction", "allocatable|overhead|larger instance|bigger instance"]
fixed: { karpenter-aws: ["1.9.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8565
cause: >-
  The kubelet subtracts only `evictionHard`, but Karpenter took the larger of the hard and soft thresholds. It so
  expected less room than nodes have, and could choose larger ones.
fix: >-
  The thresholds themselves need no change.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8565
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2

      Since we added evictionSoft, the NodeClaim's allocatable memory is lower than the node's.
  - expect: none
    text: |
      Karpenter version: 1.6.2

      Does evictionSoft need a grace period for each signal?
