title: A PodDisruptionBudget allows no eviction from the node
kind: by-design
topic: pdb|pod disruption budget|poddisruptionbudget
likely:
  - all:
      - any:
          - log: pdb <*> prevents pod evictions
          - log: pdb prevents pod evictions
      - symptom: node-not-removed
      # With several kinds of event, or an empty node, this one may be another node's.
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
      - not: { regex: '(has|through the|with the) \W*karpenter.sh/do-not-disrupt\W* annotation' }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
      - not: { words: ["another node|other node|different node|unrelated", "pdb|pod disruption budget|poddisruptionbudget|event"] }
possible:
  - all:
      - any:
          - log: pdb <*> prevents pod evictions
          - log: pdb prevents pod evictions
      - symptom: node-not-removed
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
  - all:
      - any:
          - field: { kind: PodDisruptionBudget, spec.maxUnavailable: ["0", "0%"] }
          - field: { kind: PodDisruptionBudget, spec.minAvailable: "100%" }
      - symptom: [node-not-removed, drain-hangs]
  - words: [pdb|pod disruption budget|poddisruptionbudget, "not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen", because|due to|block]
  - all:
      - about: [pdb|pdbs|pod disruption budget|poddisruptionbudget, block|prevent|single replica|one replica|1 replica|minAvailable|maxUnavailable 0]
      - symptom: node-not-removed
      - not: { symptom: [pods-disrupted, drain-hangs] }
      - not: { words: [no pdb|without pdb|multiple pdb|two pdb|more than one] }
      - not: { regex: due to blocking budget }
  - all:
      - regex: "pdb .*prevents pod evictions|pdb prevents pod evictions"
      - about: [pdb|pdbs|pod disruption budget|poddisruptionbudget|DisruptionBlocked]
      - not: { symptom: pods-disrupted }
      - not: { regex: due to blocking budget }
unless:
  # The opposite complaint, where "should not terminate" reads as "not terminate".
  - words: [pdb|pod disruption budget|poddisruptionbudget, despite|ignore|not respect|not honor|not honour]
cause: Karpenter doesn't consolidate a node, or replace it for drift, while the PDB of any pod on it allows no disruption. One replica with `minAvailable` 1, or an unhealthy replica, blocks it indefinitely.
fix: Find the PDBs with 0 allowed disruptions in `kubectl get pdb -A`, then add replicas, repair the unhealthy pods or loosen the PDB. Setting a `terminationGracePeriod` marks the NodePool's nodes as drifted. On their replacements, it lets drift go ahead regardless and deletes the protected pods when it runs out.
ask: [node-events]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
examples:
  - expect: likely
    text: |
      This node is almost idle but is never consolidated.
      ```
      Normal  DisruptionBlocked  2m (x80 over 3h)  karpenter  Cannot disrupt Node: pdb "shop/cart" prevents pod evictions
      ```
  - expect: none
    text: |
      The zone label on this node has the wrong value.
      ```
      Normal  DisruptionBlocked  2m  karpenter  Cannot disrupt Node: pdb "shop/cart" prevents pod evictions
      ```
  - expect: none
    text: |
      None of our nodes is consolidated.
      ```
      Normal  DisruptionBlocked  2m   node/ip-10-0-1-7   Cannot disrupt Node: pdb "shop/cart" prevents pod evictions
      Normal  DisruptionBlocked  40s  nodepool/general   No allowed disruptions for disruption reason Underutilized due to blocking budget
      ```
  - expect: possible
    title: Single-replica apps with a PDB
    text: Their nodes are never consolidated, and we have dozens of them.
