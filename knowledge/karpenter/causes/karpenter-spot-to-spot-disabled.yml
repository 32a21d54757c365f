title: Replacing a spot node with a cheaper one is off by default
kind: by-design
topic: "enable SpotToSpotConsolidation|enable spot to spot"
likely:
  - all:
      - log: can't replace a spot node with a spot node
      - any:
          - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen"]
          - words: [spot, not replace|not downsize|oversized|too large|too big]
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
      - not: { log: prevents pod evictions }
      - not: { regex: '(has|through the|with the) \W*karpenter.sh/do-not-disrupt\W* annotation' }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
possible:
  - all:
      - words: [spot node|spot instance|spot vm, not replace|not consolidate|not downsize, cheaper|smaller]
      - not: { log: SpotToSpotConsolidation }
  - all:
      - log: can't replace a spot node with a spot node
      - any:
          - symptom: node-not-removed
          - words: ["node|nodeclaim|instance|vm", "oversized|end up with large|too large|too big|low utilization|low utilisation|mostly idle|not downsize"]
          - words: ["SpotToSpotConsolidation|spot to spot|spot-to-spot", "enable|true", "still|but|however"]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
  - all:
      - about: [spot node|spot instance|spot vm|spot nodepool, underutilized|underutilised|oversized|too large|too big|low utilization|mostly idle|smaller|downsize]
      - symptom: node-not-removed
      - not: { log: SpotToSpotConsolidation }
      - not: { words: [spot to spot|on-demand|empty] }
      - not: { log: DisruptionBlocked }
  - all:
      - log: "can't replace a spot node with a spot node"
      - about: [spot, consolidation|consolidate|unconsolidatable|SpotToSpotConsolidation]
      - not: { symptom: [node-replaced, pods-disrupted] }
      - not: { words: [drift|drifted|expired] }
  - all:
      - about: [spot to spot, support|available|how enable]
      - not: { log: cheaper instance type options }
      - not: { words: [enabled|15] }
cause: By default Karpenter deletes a spot node whose pods fit elsewhere, but never swaps it for another spot node. That needs the `SpotToSpotConsolidation` feature gate.
fix: Set the Helm value `settings.featureGates.spotToSpotConsolidation=true` (from 0.34 on AWS and 0.7 on Azure), and check that it shows in the controller's `FEATURE_GATES`. Spot nodes are then replaced more often. To replace a single node, the NodePool must also allow 15 cheaper instance types.
ask: [helm-values, node-events]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#spot-consolidation
examples:
  - expect: likely
    text: |
      A large spot node with two pods on it is not consolidated.
      ```
      Normal  Unconsolidatable  5m  karpenter  SpotToSpotConsolidation is disabled, can't replace a spot node with a spot node
      ```
  - expect: none
    text: |
      DNS lookups time out on this node.
      ```
      Normal  Unconsolidatable  5m  karpenter  SpotToSpotConsolidation is disabled, can't replace a spot node with a spot node
      ```
  - expect: possible
    title: Oversized spot nodes after the nightly batch
    text: They are not consolidated, although each is down to a few pods.
