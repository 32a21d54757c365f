title: A NodeClaim's readiness turns Unknown when it is deleted
kind: bug
possible:
  - about: [nodeclaim, ready unknown|go unknown|transition unknown|transition into unknown|become unknown|turn unknown, during deletion|while deleting|on deletion|during termination|while terminating|when deleted]
fixed: { karpenter-aws: [1.3.1], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2052
cause: Deletion raises the object's generation, and the conditions weren't brought up to it. The node itself was fine, and drained as usual.
fix: Until then, leave NodeClaims with a deletion timestamp out of readiness alerts.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2052
examples:
  - expect: possible
    text: Every NodeClaim goes to Unknown during deletion, which fires our alert.
  - expect: none
    text: The NodeClaim stays Unknown after launch.
