title: Karpenter reports that it can't disrupt nodes that it doesn't manage
kind: noise
possible:
  - all:
      - log: state node doesn't contain both a node and a nodeclaim
      - words: ["managed node group|node group|nodegroup|fargate|not managed|unmanaged|non-karpenter|system pool|not manage"]
fixed: { karpenter-aws: [1.1.0], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/1644
cause: Karpenter looked at every node in the cluster, and left this event on those without a NodeClaim. It never acts on them.
fix: Ignore the event on such nodes.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/1644
examples:
  - expect: possible
    text: |
      Our Fargate nodes all have this event.
      Normal  DisruptionBlocked  1m  karpenter  Cannot disrupt Node: state node doesn't contain both a node and a nodeclaim
  - expect: none
    text: |
      The instance never joined.
      Normal  DisruptionBlocked  1m  karpenter  Cannot disrupt NodeClaim: state node doesn't contain both a node and a nodeclaim
