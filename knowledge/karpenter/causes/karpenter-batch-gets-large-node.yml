title: Karpenter sizes a node for all the pods that are pending together
kind: by-design
fallback: true
possible:
  - all:
      - words: ["launch|provision|create|pick|choose|select|spin up", "instance|node|vm|machine", "larger than needed|bigger than needed|larger than necessary|larger than required|much larger|much bigger|too large|too big|oversized|huge|one large node|one big node|single large node|largest instance"]
      - not: { words: ["volume|disk|ebs|user data|userdata", "too large|too big|larger|bigger"] }
      - not: { symptom: node-not-launched }
  - all:
      - about: [oversized|too large|too big|much larger|much bigger|larger than needed|bigger than needed|such large|such big|huge instance|huge node|larger instance|bigger instance|large instance|larger node|bigger node, launch|provision|pick|choose|select|spin up, small pod|tiny pod|small workload|smaller|than needed|than necessary|than required]
      - not: { words: [volume|disk|ebs|user data|userdata|consolidation|consolidate|daemonset] }
      - not: { symptom: node-not-launched }
cause: Pods that become pending within the same few seconds are packed onto as few nodes as possible, with room for the DaemonSets. The provider then chooses among the types that fit, and for spot a larger one can be cheaper or safer.
fix: The NodeClaim's `spec.resources.requests` shows what the node was sized for. To cap the size, add a requirement such as `karpenter.k8s.aws/instance-cpu` or `karpenter.azure.com/sku-cpu` with `Lt`; larger nodes are then replaced through drift.
ask: [nodeclaim, nodepool]
sources:
  - https://karpenter.sh/docs/faq/#how-does-karpenter-dynamically-select-instance-types
  - https://karpenter.sh/docs/reference/settings/#batching-parameters
examples:
  - expect: possible
    text: Karpenter launches much larger instances than our pods need.
  - expect: none
    text: Karpenter creates a volume that is too large on every node.
  - expect: possible
    title: Why does Karpenter pick such large machines?
    text: We deploy forty small pods and get one 16xlarge. Several smaller ones would suit us better.
