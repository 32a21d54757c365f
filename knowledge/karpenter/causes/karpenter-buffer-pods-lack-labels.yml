title: A CapacityBuffer's placeholder pods lose their template's labels
kind: bug
possible:
  - words: ["capacitybuffer|capacity buffer|buffer pod", "topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc|anti-affinity|antiaffinity|podAntiAffinity|same zone|same node|one node|template label"]
  - all:
      - about: [capacitybuffer|capacity buffer|buffer pod, spread|zone|affinity|label]
      - version: { karpenter-aws: "1.14.0" }
affected: { karpenter-aws: ">=1.14.0" }
fixed: { karpenter-aws: [1.14.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3174
cause: The placeholder pods were built from the template's spec alone. Spread constraints and anti-affinities that select the template's own labels therefore matched none of them.
fix: Fixed releases copy the labels.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3174
  - https://github.com/kubernetes-sigs/karpenter/pull/3238
examples:
  - expect: possible
    text: Our CapacityBuffer ignores the topology spread of its pod template.
  - expect: none
    text: How large should a CapacityBuffer be?
