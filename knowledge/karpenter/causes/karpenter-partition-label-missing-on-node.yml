title: A label that is found during registration doesn't reach the node
kind: bug
possible:
  - words: ["placement-group-partition|partition label", "node", "missing|not set|not apply|not appear|not propagate|not present|absent"]
affected: { karpenter-aws: ">=1.11.0" }
fixed: { karpenter-aws: [1.12.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2980
cause: Karpenter copied the NodeClaim's labels to the node before the registration hooks ran. The placement group's partition, which a hook adds, stayed on the NodeClaim only.
fix: Nodes that registered earlier don't get the label by themselves.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2980
examples:
  - expect: possible
    text: The partition label is on the NodeClaim but missing from the node.
  - expect: none
    text: The data partition is missing on the node.
