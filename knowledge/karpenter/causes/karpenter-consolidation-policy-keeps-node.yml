title: The NodePool's policy doesn't consolidate nodes that run pods
kind: by-design
topic: "set consolidationPolicy|set WhenEmptyOrUnderutilized"
likely:
  - all:
      - any:
          - log: has non-empty consolidation disabled
          - log: has consolidation policy WhenEmpty, but node is not empty
          - log: NodePool <*> has consolidation disabled
      - symptom: node-not-removed
      - not: { words: [empty node|node empty|drift] }
      - not: { regex: 'consolidationPolicy: \W?When(EmptyOr)?Underutilized' }
possible:
  - all:
      - field: { spec.disruption.consolidationPolicy: WhenEmpty }
      - not: { regex: 'consolidationPolicy: \W?When(EmptyOr)?Underutilized' }
      - symptom: node-not-removed
      - words: [underutilized|underutilised|under-utilized|underused|low utilization|few pod|one pod|single pod|smaller|cheaper]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - all:
      - field: { spec.disruption.consolidateAfter: Never }
      - not: { regex: 'consolidateAfter: \W?\d' }
      - symptom: node-not-removed
      - not: { words: ["drift|drifted|expire|expiration|expireAfter"] }
  - all:
      - any:
          - log: has non-empty consolidation disabled
          - log: has consolidation policy WhenEmpty, but node is not empty
      - symptom: node-not-removed
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - all:
      - about: [WhenEmpty]
      - symptom: node-not-removed
      - words: [coredns|metrics-server|system pod|few pod|one pod|single pod|underutilized|low utilization]
      - not: { log: WhenEmptyOrUnderutilized }
      - not: { log: WhenUnderutilized }
      - not: { words: [drift|drifted|expired] }
cause: 'With `consolidationPolicy: WhenEmpty`, a single pod that isn''t from a DaemonSet keeps a node. With `consolidateAfter: Never`, even empty nodes stay.'
fix: 'Set `consolidationPolicy: WhenEmptyOrUnderutilized` and a duration, such as `consolidateAfter: 5m`. Karpenter will then evict running pods to pack them onto fewer nodes.'
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
examples:
  - expect: likely
    text: |
      Ten nodes run one small pod each and the cluster doesn't scale down.
      ```
      Normal  Unconsolidatable  3m  karpenter  NodePool "general" has non-empty consolidation disabled
      ```
  - expect: none
    text: |
      The node's hostname is wrong.
      ```
      Normal  Unconsolidatable  3m  karpenter  NodePool "general" has non-empty consolidation disabled
      ```
  - expect: possible
    title: No scale-down with WhenEmpty
    text: Each of the nodes is left with one pod, usually coredns.
