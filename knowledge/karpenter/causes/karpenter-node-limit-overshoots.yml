title: A limit on the number of nodes doesn't hold in a dynamic NodePool
kind: bug
possible:
  - all:
      - any:
          - field: { kind: NodePool, spec.limits.nodes: "<*>" }
          - words: ["limits.nodes|node limit|nodes limit"]
      - words: ["limit|limits.nodes", "ignore|not respect|not honor|not honour|not enforce|not work|overshoot|more node than|beyond"]
      - not: { words: [static nodepool|static capacity] }
  - all:
      - about: [limits.nodes|node limit|nodes limit|node count limit, nodepool|node pool, exceed|more node|beyond|no effect|ignore|not work]
      - not: { words: [static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
      - not: { symptom: node-not-launched }
overrides: [karpenter-limits-are-not-a-target]
fixed: { karpenter-aws: [1.11.0], karpenter-azure: [1.12.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2526
cause: The scheduler didn't count nodes against `limits.nodes`, so it kept launching past the limit.
workaround: Limit `cpu` or `memory` instead.
fix: Fixed releases plan no node once the limit is reached, but a round that starts below it can still pass it. Keep a `cpu` or `memory` limit as well.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2657
  - https://github.com/kubernetes-sigs/karpenter/issues/2915
examples:
  - expect: possible
    text: Karpenter doesn't respect limits.nodes, and launched five nodes where three are allowed.
  - expect: none
    text: Is there a node limit for the whole cluster?
