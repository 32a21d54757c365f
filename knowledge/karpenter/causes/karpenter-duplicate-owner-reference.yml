title: A node lists its NodeClaim as owner more than once
kind: bug
possible:
  - log: .metadata.ownerReferences contains duplicate entries
  - about: [ownerReference|owner reference, duplicate|twice|repeated, node|nodeclaim]
fixed: { karpenter-aws: [1.6.0], karpenter-azure: [1.6.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2274
cause: Each try at registering a node appended the owner reference again.
fix: It does no harm, since the API server drops the duplicate and only warns.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2274
examples:
  - expect: possible
    text: The log warns of duplicate owner references on new nodes.
  - expect: none
    text: The node has no owner reference.
