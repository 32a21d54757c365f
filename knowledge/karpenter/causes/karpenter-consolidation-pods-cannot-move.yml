title: A pod on the node could run nowhere else
kind: by-design
likely:
  - all:
      - log: not all pods would schedule
      - symptom: node-not-removed
      - not: { log: would schedule against uninitialized }
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
      - not: { log: prevents pod evictions }
      - not: { regex: '(has|through the|with the) \W*karpenter.sh/do-not-disrupt\W* annotation' }
possible:
  - all:
      - log: not all pods would schedule
      - any:
          - symptom: node-not-removed
          - words: ["drift|drifted", "block|stuck|not replace"]
      - not: { log: would schedule against uninitialized }
  - all:
      - log: not all pods would schedule
      - about: [consolidation|consolidate|unconsolidatable|DisruptionBlocked|not all pods would schedule]
      - not: { log: would schedule against uninitialized }
      - not: { symptom: [node-replaced, pods-disrupted] }
cause: Before it removes a node, Karpenter simulates moving its pods. It keeps the node if one of them has no other place, for example because of its affinity, spread, volume zone or the NodePool's limits.
fix: In the node's event, read the pod and the reason after `not all pods would schedule`. Loosen that constraint, or let a NodePool launch a node that meets it.
ask: [node-events, pod-spec]
sources:
  - https://karpenter.sh/docs/troubleshooting/#scheduling-constraints-consolidation-only
examples:
  - expect: likely
    text: |
      The node is not consolidated.
      ```
      Normal  Unconsolidatable  2m  karpenter  not all pods would schedule, shop/db-0 => incompatible requirements, key topology.kubernetes.io/zone, topology.kubernetes.io/zone In [us-east-1c] not in topology.kubernetes.io/zone In [us-east-1a]
      ```
  - expect: none
    text: |
      The node is not consolidated.
      ```
      Normal  Unconsolidatable  2m  karpenter  not all pods would schedule, shop/db-0 => would schedule against uninitialized nodeclaim/general-x7k2p
      ```
