title: The drain is waiting for pods that can't be evicted
kind: by-design
fallback: true
topic: pdb|pod disruption budget|poddisruptionbudget|do-not-disrupt
possible:
  - all:
      - any:
          - log: Failed to drain node, <*> pods are waiting to be evicted
          - log: evicting pod <*>violates a PDB
      - any:
          - symptom: drain-hangs
          - words: ["node|nodeclaim|instance|vm", stuck|hang|forever|indefinitely|not terminate|not delete|not remove|not drain|still alive]
  - all:
      - symptom: drain-hangs
      - words: ["pdb|pod disruption budget|poddisruptionbudget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not"]
      - not: { words: [terminationGracePeriod] }
  - words: ["expired|expireAfter|expiration", "node|nodeclaim", "not terminate|not delete|not remove|not replace|still running|stuck"]
  - all:
      - symptom: drain-hangs
      - words: ["drain|draining|evict|eviction|tainted|cordoned|marked for deletion"]
      - not: { words: ["instance|vm|node", "already gone|already terminated|already deleted|not exist|not find"] }
      - not: { log: Reconciler error }
      - not: { words: [terminationGracePeriod|uninstall] }
  - all:
      - about: [terminationGracePeriod, default value|by default|not set|not configure|unset|omit|without terminationGracePeriod, how|what|why|whether|clarify|clarification|question|faq|explain|understand|mean]
      - not: { symptom: node-not-removed }
unless:
  - symptom: pods-disrupted
  - log: Awaiting deletion of bound volumeattachments
cause: Unless the node has a `terminationGracePeriod`, Karpenter waits without limit for pods with a blocking PDB or a `karpenter.sh/do-not-disrupt` annotation. That holds for expired and manually deleted nodes too.
fix: List what is left with `kubectl get pods -A --field-selector spec.nodeName=NODE`, then loosen the PDB or remove the annotation, which lets those pods be evicted. To bound future drains, set `spec.template.spec.terminationGracePeriod`; this replaces the NodePool's nodes through drift.
ask: [node-description, nodeclaim]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
  - https://github.com/kubernetes-sigs/karpenter/issues/1789
examples:
  - expect: possible
    text: |
      The node has been stuck since Monday.
      ```
      Warning  FailedDraining  2m (x900 over 2d)  karpenter  Failed to drain node, 3 pods are waiting to be evicted
      ```
  - expect: none
    text: |
      The termination metric has no NodePool label.
      ```
      Warning  FailedDraining  5s  karpenter  Failed to drain node, 3 pods are waiting to be evicted
      ```
  - expect: possible
    title: Is there a default for terminationGracePeriod?
    text: What happens to a drain if the field is not set?
