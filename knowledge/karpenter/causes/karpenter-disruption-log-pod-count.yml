title: The disruption log line counts only the last node's pods
kind: bug
possible:
  - words: ["pod-count|pod count", "log|disrupting", "wrong|incorrect|too low|not match|only last"]
fixed: { karpenter-aws: [1.12.0], karpenter-azure: [1.12.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2912
cause: When several nodes are disrupted together, `pod-count` held the pods of one of them instead of the sum.
fix: Only the log is affected.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2912
examples:
  - expect: possible
    text: The pod-count in the log is wrong when three nodes are consolidated.
  - expect: none
    text: The maximum pod count of the node is wrong.
