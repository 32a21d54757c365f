title: Karpenter doesn't balance nodes over zones by itself
kind: by-design
topic: "add topology spread|set topology spread|add topologySpreadConstraints|set topologySpreadConstraints"
possible:
  - all:
      - words: ["node|instance", "launch|provision|create|end up|all", "same zone|single zone|one zone|same az|single az|one az|same availability zone|single availability zone|one availability zone"]
      - not: { log: topologySpreadConstraints }
      - not: { words: ["topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc|pvc|volume|storageclass|allowedTopologies|want|how"] }
  - all:
      - words: ["node|instance", "not spread|not distribute|not balance|uneven|unevenly|imbalance", "zone|az"]
      - not: { log: topologySpreadConstraints }
      - not: { words: ["topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc"] }
  - all:
      - about: [same zone|single zone|one zone|same az|single az|one az|same availability zone|single availability zone|one availability zone|same subnet|across zone|across az|across availability zone|across subnet|zone imbalance|az imbalance, node|instance|vm, evenly|uneven|balance|imbalance|distribute|distribution|end up]
      - not: { log: topologySpreadConstraints }
      - not: { words: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew|pvc|volume|storageclass|static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
      - not: { symptom: node-not-launched }
  - all:
      - about: [spread across zone|spread across multiple zone|spread across availability zone|spread across az|spread node|balance node|distribute node|multi az|multi zone|zone balancing|az balancing|az rebalance, zone|az, how|way to|possible]
      - not: { words: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew] }
      - not: { log: topologySpreadConstraints }
      - not: { symptom: node-not-launched }
cause: Without a constraint from the pods, any allowed zone will do, and price and capacity decide. That is often the same one.
fix: Give the workloads a topology spread constraint on `topology.kubernetes.io/zone`. For a static NodePool, create one for each zone.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#topology-spread
examples:
  - expect: possible
    text: All our nodes are launched in the same availability zone, although the NodePool allows three.
  - expect: none
    text: How do I launch all nodes in one zone?
  - expect: possible
    title: How are nodes distributed across availability zones?
    text: We allow three, and eleven of twelve are in the first.
