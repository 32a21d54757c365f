title: Consolidation moves pods for any saving, as soon as consolidateAfter allows
kind: by-design
possible:
  - all:
      - symptom: node-replaced
      - any:
          - regex: 'reason\W{1,6}underutilized|command\W{1,6}Underutilized/'
          - regex: '(Disrupting Node(Claim)?|Evicted pod): Underutilized'
          - log: via consolidation replace
          - log: via consolidation delete
          - words: ["consolidation|consolidate|underutilized|underutilised", "churn|too often|too frequently|too aggressive|aggressively|constantly|frequent|frequently|excessive|every few minutes"]
      - not: { words: [do-not-disrupt|budget, "ignore|not respect|not honor|not honour|not work|despite|even though|although|violate|outside"] }
      - not: { regex: 'reason\W{1,6}drifted|via drift' }
  - all:
      - regex: '(Disrupting Node(Claim)?|Evicted pod): Underutilized|reason\W{1,6}underutilized'
      - words: ["not underutilized|fully utilized|highly utilized|high utilization|well utilized|threshold|90%|80%|95%"]
  - words: ["underutilized|underutilised", "threshold|definition|criteria", "what|how|which|configure|set"]
  - all:
      - regex: 'consolidateAfter: \W?(0s|[1-9]\d?s|1m)\b'
      - field: { spec.disruption.consolidationPolicy: WhenEmptyOrUnderutilized }
      - symptom: node-replaced
      - not: { words: [drift|drifted|expire|expiration|interruption|not join|do-not-disrupt|budget] }
      - not: { regex: 'reason\W{1,6}(drifted|empty)|via drift' }
  - all:
      - words: ["consolidation|consolidate|underutilized", "replace", "same instance type|same node type|same type|identical node|same size"]
      - not: { regex: 'reason\W{1,6}drifted|via drift' }
  - all:
      - about: [consolidation|consolidate|underutilized|WhenEmptyOrUnderutilized, churn|thrash|too aggressive|overly aggressive|less aggressive|aggressive consolidation|too often|too frequent|too eager|back and forth|every few minutes|consolidation loop|cascade]
      - not: { symptom: node-not-removed }
      - not: { words: [do-not-disrupt|budget|drift|drifted|pending|metric] }
  - all:
      - regex: "Evicted pod: Underutilized"
      - words: [pod|workload, constantly|frequently|repeatedly|too often|multiple times|several times|every few minutes]
      - not: { log: do-not-disrupt }
  - all:
      - about: [constant|constantly|frequent|frequently|excessive|aggressive|aggressively|continuous|continuously|unnecessary|rapid, underutilized|underutilised|consolidation|consolidate]
      - any:
          - symptom: [node-replaced, pods-disrupted]
          - about: [underutilized|underutilised, eviction|evict]
      - not: { symptom: [node-not-removed, drain-hangs] }
      - not: { words: [do-not-disrupt|budget|drift|drifted|metric|log spam] }
  - all:
      - about: [consolidation|consolidate]
      - symptom: node-replaced
      - not: { symptom: [node-not-removed, drain-hangs] }
      - not: { words: [do-not-disrupt|budget|drift|drifted|metric|pending|not join|pdb|pdbs|pod disruption budget|poddisruptionbudget|topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew|anti-affinity|podAntiAffinity|reservation|reserved] }
  - all:
      - about: [same type of node|same instance type|same node type|identical node|identical instance, replace|recreate]
      - not: { symptom: [node-not-removed, drain-hangs] }
      - not: { regex: 'drift|expire[ds]?\b|interrupt' }
  - all:
      - about: [underutilized|underutilised|consolidation|consolidate, busy node|full node|fully utilized|highly utilized|highly allocated|well utilized|high utilization|fully packed]
      - not: { symptom: [node-not-removed, drain-hangs] }
unless:
  - regex: 'consolidationPolicy: \W?(Balanced|WhenEmpty\b)'
cause: Underutilized has no threshold. It means that the node's pods, by their requests, would fit elsewhere for less. With a short `consolidateAfter`, every rollout or scale-down can therefore set off a chain of replacements.
fix: 'Raise `consolidateAfter`, or add a budget with `reasons: [Underutilized]`. From 1.14, `consolidationPolicy: Balanced` skips moves that save little; `WhenEmpty` stops them all. Each leaves more capacity idle.'
ask: [nodepool, disruption-log]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
  - https://github.com/aws/karpenter-provider-aws/issues/7146
examples:
  - expect: possible
    text: |
      Our nodes are replaced constantly.
      {"level":"INFO","message":"disrupting node(s)","reason":"underutilized","decision":"replace"}
  - expect: none
    text: |
      This line has no NodePool name.
      {"level":"INFO","message":"disrupting node(s)","reason":"underutilized","decision":"replace"}
  - expect: possible
    title: How can consolidation be made less aggressive?
    text: Our services move to another node several times an hour.
  - expect: none
    title: Consolidation does not happen
    text: The cluster has a lot of pod churn, and half-empty nodes stay for days.
  - expect: possible
    title: Busy nodes are removed as Underutilized
    text: One of them had 92% of its CPU requested.
