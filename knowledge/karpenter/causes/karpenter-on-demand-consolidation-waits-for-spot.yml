title: An on-demand node isn't replaced by a cheaper one while spot is unavailable
kind: bug
possible:
  - all:
      - words: ["on-demand|ondemand|od", "not consolidate|not replace|not downsize|consolidation fail|consolidation not work"]
      - words: [spot, "unavailable|not available|no capacity|insufficient capacity|not offered|no offering"]
fixed: { karpenter-aws: [1.8.4, 1.9.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2642
cause: If a NodePool allows both capacity types, consolidation demands spot for the replacement. It did so even when only on-demand offerings were left, so that launch failed.
workaround: Run those pods in a NodePool that allows only on-demand.
fix: On AWS, go on to 1.8.5 or later, since 1.8.4 has a scheduling regression.
ask: [nodepool, node-events]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2642
examples:
  - expect: possible
    text: Large on-demand nodes are not consolidated into smaller ones. Spot is unavailable for this family.
  - expect: none
    text: Spot is unavailable, so Karpenter launched an on-demand node.
