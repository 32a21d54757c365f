title: A NodePool's weight only orders the choice for new nodes
kind: by-design
possible:
  - words: [weight, nodepool|node pool|provisioner, "ignore|not respect|not honor|not honour|not work"]
  - words: [lower weight|lowest weight|lower-weight|lower priority nodepool, nodepool|node pool|provisioner, instead|even though|although|despite|rather than]
  - words: [same weight|equal weight|equal-weight, nodepool|node pool, not balance|not spread|not distribute|uneven]
  - all:
      - field: { kind: NodePool, spec.weight: "<*>" }
      - words: ["weight|priority", "lower|lowest|higher|highest|fallback", "instead|even though|although|despite|rather than|not use|not prefer|not pick|not choose|not move|skip"]
  - words: ["consolidation|consolidate|move back|switch back|rebalance", "higher weight|highest weight|higher priority nodepool|preferred nodepool", "not move|not consolidate|not switch|not replace|not return"]
  - all:
      - about: [weight|weighted|nodepool priority, nodepool|node pool|provisioner, ignore|not respect|not honor|not honour|not work|despite|even though|although|violate|bypass|lower weight|lowest weight|instead|no effect|ratio|percentage|proportion|evenly]
      - not: { words: [nodeoverlay|node overlay|overlay|static nodepool|static node pool|static capacity|StaticCapacity|static pool|preferredDuringSchedulingIgnoredDuringExecution] }
      - not: { symptom: nodepool-rejected }
  - all:
      - about: [weighted nodepool|weighted node pool|weighted provisioner|nodepool weight|node pool weight|provisioner weight]
      - not: { symptom: nodepool-rejected }
      - not: { words: [documentation|docs|static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
unless:
  - all:
      - about: [fall back|fallback]
      - symptom: node-not-launched
  - about: [not fall back|not fallback|fallback blocked]
cause: Weight is the order in which NodePools are tried when a pod needs a new node, not a ratio or a guarantee. Pods still fill room on existing nodes, and on a node that another pod of the same batch needed from a lighter NodePool.
fix: To keep a workload in one NodePool, select `karpenter.sh/nodepool` in its `nodeSelector`, or taint the other NodePools, which replaces their nodes through drift. If the heavier NodePool is never used, check that it is ready, is under its limits and fits the pod.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#weighted-nodepools
examples:
  - expect: possible
    text: Karpenter ignores the weight of my NodePools, and half of the pods run in the fallback pool.
  - expect: none
    text: The weight of my preferred node affinity is 100. Which NodePool fields count as drift?
  - expect: possible
    title: Weighted NodePools give no 70/30 split
    text: We expected that ratio between them, and got nearly everything from one.
  - expect: none
    title: NodeOverlay weight is ignored
    text: Both overlays match the same NodePool.
