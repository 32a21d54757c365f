title: The count of created NodeClaims has no capacity type
kind: by-design
possible:
  - about: [karpenter_nodeclaims_created_total|karpenter_nodeclaims_created, capacity_type|capacity type]
cause: The capacity type is usually chosen at launch, after the NodeClaim is counted, so the label was empty. Karpenter 1.6 removed it.
fix: Count nodes by capacity type with the `karpenter_nodes_*` gauges instead.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2364
examples:
  - expect: possible
    text: The label capacity_type of karpenter_nodeclaims_created_total is always empty.
  - expect: none
    text: karpenter_nodeclaims_created_total is reset by a restart.
