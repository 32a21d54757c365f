title: The node's terminationGracePeriod overrides PDBs and do-not-disrupt
kind: by-design
likely:
  - all:
      - log: Deleting the pod to accommodate the terminationTime
      - words: [pdb|pod disruption budget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|terminationGracePeriodSeconds, "ignore|not respect|not honor|not honour|not work|despite|even though|violate"]
possible:
  - log: Deleting the pod to accommodate the terminationTime
  - all:
      - field: { kind: NodePool, spec.template.spec.terminationGracePeriod: "<*>" }
      - words: [pdb|pod disruption budget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not, ignore|not respect|not honor|not honour|despite|even though]
      - words: [drift|expire|expiration|expireAfter]
  - all:
      - regex: 'terminationGracePeriod: \W?\d'
      - symptom: pods-disrupted
      - words: ["pdb|pod disruption budget|poddisruptionbudget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|terminationGracePeriodSeconds"]
  - all:
      - log: All pods will be deleted by
      - symptom: pods-disrupted
  - all:
      - about: [terminationGracePeriod, pdb|pdbs|pod disruption budget|poddisruptionbudget|do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod|terminationGracePeriodSeconds, ignore|not respect|not honor|not honour|not work|despite|even though|although|violate|bypass|immediately|right away|too early|override]
      - not: { symptom: [drain-hangs, node-not-removed] }
  - all:
      - about: [terminationGracePeriod, how|what|why|whether|clarify|clarification|question|faq|explain|understand|mean, forcibly|forcefully|force|pdb|pdbs|pod disruption budget|poddisruptionbudget|do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod]
      - not: { symptom: [node-not-removed, drain-hangs] }
cause: With a `terminationGracePeriod`, drift may pick a node whose pods are protected, and every drain has a deadline. Each pod is deleted its own `terminationGracePeriodSeconds` ahead of that deadline, whatever its PDB or annotation says.
fix: Make `spec.template.spec.terminationGracePeriod` longer than your longest job plus its grace period, or remove it to wait indefinitely. The change applies only to new nodes, and marks the existing ones as drifted.
ask: [nodepool, pod-events]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#terminationgraceperiod
examples:
  - expect: likely
    text: |
      The job was killed despite its PDB.
      ```
      Normal  Disrupted  1m  karpenter  Deleting the pod to accommodate the terminationTime 2025-03-04 10:00:00 +0000 UTC of the node. The pod was granted 29 seconds of grace-period of its 30 terminationGracePeriodSeconds. This bypasses the PDB of the pod and the do-not-disrupt annotation.
      ```
  - expect: none
    text: How do I set terminationGracePeriodSeconds on the controller's pod?
  - expect: possible
    title: Pods go at once since we set terminationGracePeriod
    text: They have a terminationGracePeriodSeconds of an hour. Each is deleted immediately when the drain starts.
