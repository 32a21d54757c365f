title: The scheduler counts a capacity reservation once for each pod on a node
kind: bug
likely:
  - log: attempted to over-reserve an offering with reservation id
possible:
  - all:
      - words: ["capacity reservation|odcr|reserved capacity", "not use|not fully|only one|underuse|one at time|panic"]
      - version: { karpenter-aws: ">=1.5.0 <1.5.3" }
  - all:
      - about: [capacity reservation|odcr|reserved capacity|reserved instance, on-demand|fall back|fallback|unused|pending|slow|crash]
      - version: { karpenter-aws: ">=1.5.0 <1.5.3" }
affected: { karpenter-aws: ">=1.5.0" }
fixed: { karpenter-aws: [1.5.3, 1.6.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2356
cause: Each pod that was added to a planned node took another instance from the reservation. The scheduler ran out early, and panicked when the count went below zero.
fix: No change to the reservation or the node class is needed.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2356
examples:
  - expect: likely
    text: 'panic: attempted to over-reserve an offering with reservation id "cr-0123456789abcdef0"'
  - expect: none
    text: '{"level":"DEBUG","message":"deferring scheduling decision for provisionable pod(s) to future simulation due to limited reserved offering capacity"}'
