title: Consolidation's estimated savings use offerings that the NodePool doesn't allow
kind: bug
possible:
  - words: ["savings", "consolidation|log|event|estimate|balanced", "wrong|incorrect|inflated|too high|overestimate|spot price"]
unless:
  - words: [savings plan]
affected: { karpenter-aws: ">=1.9.0", karpenter-azure: ">=1.10.0" }
fixed: { karpenter-aws: [1.14.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3217
cause: The replacement was priced at its cheapest offering, such as spot in an on-demand NodePool. That inflates the logged savings, and the score of the `Balanced` policy.
fix: Fixed releases count only offerings that the replacement may use.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3217
examples:
  - expect: possible
    text: The savings in the consolidation log are too high for our on-demand pool.
  - expect: none
    text: Consolidation makes the wrong choice for our savings plan.
