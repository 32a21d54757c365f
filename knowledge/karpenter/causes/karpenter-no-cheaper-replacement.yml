title: Consolidation finds no single cheaper node for the pods
kind: by-design
likely:
  - all:
      - any:
          - log: Can't replace with a cheaper node
          - log: Can't remove without creating <*> candidates
      - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen"]
      # Most nodes have this event, so it proves little beside another.
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
      - not: { log: prevents pod evictions }
      - not: { regex: '(has|through the|with the) \W*karpenter.sh/do-not-disrupt\W* annotation' }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
      - not: { log: SpotToSpotConsolidation }
      - not: { log: not all pods would schedule }
possible:
  - all:
      - any:
          - log: Can't replace with a cheaper node
          - log: can't replace with a lower-priced node
          - log: Can't remove without creating <*> candidates
      - any:
          - symptom: node-not-removed
          - words: ["node|nodeclaim|instance|vm", oversized|end up with large|too large|too big|low utilization|low utilisation|mostly idle|not replace|not downsize|underutilized]
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
  - words: ["not replace|not split|not consolidate|not break", "large node|big node|large instance|one node|single node", "two smaller|2 smaller|multiple smaller|several smaller"]
  - about: [not replace with cheaper node|not remove without creating]
  - all:
      - about: [large node|big node|large instance|oversized node|expensive node|expensive instance, two smaller|2 smaller|multiple smaller|several smaller|split, consolidation|consolidate|replace|downsize]
      - not: { words: [into one|into single|spot] }
  - all:
      - any:
          - log: "Can't replace with a cheaper node"
          - log: "Can't remove without creating <*> candidates"
      - about: [consolidation|consolidate|cheaper|unconsolidatable|underutilized]
      - not: { symptom: [node-replaced, pods-disrupted, drain-hangs] }
      - not: { words: [empty node|node empty|only daemonset|no workload] }
      - not: { words: [drift|drifted|expired] }
cause: Karpenter removes a node only if its pods fit on the other nodes plus at most one new node that costs less. It goes by the pods' requests, not their usage, and doesn't try every combination of nodes.
fix: Compare the requests in `kubectl describe node NAME` with the next smaller instance type, DaemonSets included. Lower inflated requests, and allow smaller sizes and more families in the NodePool.
ask: [nodepool, node-description]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
examples:
  - expect: likely
    text: |
      The nodes sit at 20% CPU and Karpenter does not consolidate them.
      ```
      Normal  Unconsolidatable  9m (x12 over 3h)  karpenter  Can't replace with a cheaper node
      ```
  - expect: none
    text: |
      Tags are missing on the network interface.
      ```
      Normal  Unconsolidatable  9m  karpenter  Can't replace with a cheaper node
      ```
  - expect: possible
    title: Will an oversized node ever be split?
    text: Two smaller ones would cost less, but consolidation leaves it alone.
