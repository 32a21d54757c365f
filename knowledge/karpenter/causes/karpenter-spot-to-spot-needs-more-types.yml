title: Replacing a spot node needs 15 cheaper instance types
kind: by-design
likely:
  - all:
      - log: SpotToSpotConsolidation requires <*> cheaper instance type options
      - any:
          - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen"]
          - words: [spot, not replace|not downsize|oversized|too large|too big]
possible:
  - words: [spot-to-spot|spot to spot|SpotToSpotConsolidation, enable, not consolidate|not replace|not happen]
  - all:
      - log: SpotToSpotConsolidation requires <*> cheaper instance type options
      - any:
          - symptom: node-not-removed
          - words: ["node|nodeclaim|instance|vm", "oversized|end up with large|too large|too big|low utilization|low utilisation|mostly idle|not downsize"]
          - words: ["15", "instance type|cheaper"]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
  - about: [spot-to-spot|SpotToSpotConsolidation|spot consolidation, "15 instance|15 cheaper|15 type|minimum of 15|at least 15|fifteen"]
  - all:
      - about: [spot-to-spot|SpotToSpotConsolidation, enable|true|turn on]
      - symptom: [node-not-removed, setting-has-no-effect]
unless:
  - log: SpotToSpotConsolidation is disabled
cause: Karpenter swaps one spot node for another only if at least 15 cheaper instance types fit its pods. Otherwise it would keep moving them to the cheapest type, which tends to be interrupted most.
fix: Allow more instance families, generations and sizes, in the NodePool and in the pods' selectors. The number 15 can't be configured, and doesn't apply when several nodes are merged into one.
ask: [nodepool, node-events]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#spot-consolidation
examples:
  - expect: likely
    text: |
      The spot node is too large and is never replaced.
      ```
      Normal  Unconsolidatable  5m  karpenter  SpotToSpotConsolidation requires 15 cheaper instance type options than the current candidate to consolidate, got 4
      ```
  - expect: none
    text: |
      Image pulls are slow on this node.
      ```
      Normal  Unconsolidatable  5m  karpenter  SpotToSpotConsolidation requires 15 cheaper instance type options than the current candidate to consolidate, got 4
      ```
  - expect: possible
    title: SpotToSpotConsolidation changes nothing
    text: We turned on the feature gate, and it makes no difference. The NodePool allows four types.
