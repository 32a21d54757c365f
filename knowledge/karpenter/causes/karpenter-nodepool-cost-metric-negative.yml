title: The NodePool cost metric miscounts nodes
kind: bug
possible:
  - all:
      - log: karpenter_nodepools_cost_total
      - any:
          - words: [negative|below zero|below 0]
          - regex: 'karpenter_nodepools_cost_total\{[^}]*\} -\d'
  - log: attempted to remove nonexistent offering from nodepool
affected: { karpenter-aws: ">=1.10.0", karpenter-azure: ">=1.10.0" }
fixed: { karpenter-aws: [1.11.0], karpenter-azure: [1.12.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2946
cause: The cost tracker didn't count a node whose offering it had to look up again, and could handle one NodeClaim twice. Removing the node then took away more than had been added.
fix: Only the metric is affected, not provisioning.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2938
  - https://github.com/kubernetes-sigs/karpenter/pull/2944
examples:
  - expect: possible
    text: karpenter_nodepools_cost_total goes negative after the pool empties.
  - expect: none
    text: Which currency is karpenter_nodepools_cost_total in?
