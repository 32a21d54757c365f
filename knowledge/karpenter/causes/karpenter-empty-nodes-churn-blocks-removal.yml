title: One busy node cancels the removal of a whole batch of empty nodes
kind: bug
likely:
  - all:
      - log: abandoning empty node consolidation attempt due to pod churn
      - symptom: node-not-removed
      - version: { karpenter-aws: "<1.0.11 || >=1.1.0 <1.1.7 || >=1.2.0 <1.2.5 || >=1.3.0 <1.3.5 || 1.4.0" }
possible:
  - all:
      - log: abandoning empty node consolidation attempt due to pod churn
      - symptom: node-not-removed
  - all:
      - symptom: node-not-removed
      - words: ["empty node|node empty|empty nodeclaim"]
      - words: ["churn|many job|lot of job|short-lived|hundreds of node|large cluster|busy cluster"]
      - version: { karpenter: "<1.5.0" }
  - all:
      - about: [empty node|empty nodeclaim|emptiness, pile up|accumulate|slow|slowly|hundreds|dozens|many empty]
      - symptom: node-not-removed
      - version: { karpenter: ">=1.0.0 <1.5.0" }
fixed: { karpenter-aws: [1.0.11, 1.1.7, 1.2.5, 1.3.5, 1.4.1, 1.5.0], karpenter-azure: [1.5.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2206
cause: Karpenter picks empty nodes together and checks them again before deleting them. If any had been given a pod in between, it dropped them all, so in a busy cluster empty nodes piled up.
fix: Fixed releases leave out only the nodes that got a pod.
ask: [node-events]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2206
examples:
  - expect: likely
    text: |
      Karpenter version: 1.3.3 on EKS

      Dozens of empty nodes are not removed.
      {"level":"DEBUG","message":"abandoning empty node consolidation attempt due to pod churn, command is no longer valid"}
  - expect: none
    text: |
      The subnet tag is wrong.
      {"level":"DEBUG","message":"abandoning empty node consolidation attempt due to pod churn, command is no longer valid"}
