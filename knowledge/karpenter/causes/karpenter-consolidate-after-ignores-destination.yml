title: consolidateAfter doesn't keep consolidation from moving pods onto a fresh node
kind: by-design
possible:
  - words: [consolidateAfter, "destination node|target node|receiving node|move into|move onto|moved again|evicted again|evicted twice|same pod"]
fixed: { karpenter-aws: [1.14.0], karpenter-azure: [1.14.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3006
cause: The wait applied only to the node that is removed. A node that had just been given pods could be given more at once, so moves followed each other closely.
workaround: Slow consolidation down with a small budget for the reason `Underutilized`.
fix: Newer releases also leave such a node out as a destination.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3006
  - https://github.com/kubernetes-sigs/karpenter/issues/2705
examples:
  - expect: possible
    text: Despite consolidateAfter of 30m, pods are moved onto a node that is two minutes old.
  - expect: none
    text: What is the default of consolidateAfter?
