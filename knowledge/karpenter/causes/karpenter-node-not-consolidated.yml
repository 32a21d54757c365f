title: A pod or a NodePool setting holds consolidation back
kind: by-design
fallback: true
possible:
  - words:
      - underutilized|underutilised|under-utilized|under-utilised|underused|almost empty|nearly empty
      - node|instance|vm
      - not consolidate|not disrupt|not get consolidated|not scale down|not downscale|not deprovision|not terminate|not remove
  - all:
      - words:
          - node not consolidate|instance not consolidate|not consolidate node|karpenter not consolidate|consolidation not work|consolidation not happen|consolidation not trigger|consolidation not occur
      - not:
          words:
            - consolidation|consolidate
            - panic|crash|too aggressive|too often|make karpenter not|tell karpenter not|prevent|want
      - not: { log: do-not-consolidate }
  - all:
      - symptom: node-not-removed
      - words: ["consolidate|consolidation|scale down|scale in|downscale|underutilized|underutilised|empty node|idle node"]
      - not: { symptom: [controller-crashes, drain-hangs, node-replaced, pods-disrupted, metric-wrong] }
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
      - not: { words: ["consolidation|consolidate|disrupt|scale down", "too aggressive|too often|make karpenter not|tell karpenter not|prevent|want|avoid|should not"] }
      - not: { log: do-not-consolidate }
  - all:
      - about: [underutilized node|underutilised node|low utilization|low utilisation|half empty|mostly idle|poor bin packing|poor binpacking, node]
      - symptom: node-not-removed
      - not: { symptom: [controller-crashes, drain-hangs, node-replaced, pods-disrupted, metric-wrong] }
      - not: { words: [drift|drifted|expired] }
  - all:
      - about: [not deprovision|not auto deprovision|not delete node|not remove node|not terminate node|node not terminate|node not delete|node not remove|daemonset only node|node with only daemonset]
      - symptom: node-not-removed
      - not: { symptom: [controller-crashes, drain-hangs, node-replaced, pods-disrupted, metric-wrong, node-not-ready, node-never-joins, node-leaked] }
      - not: { words: [drift|drifted|expire|expireAfter|unhealthy|broken|uninstall|finalizer|interruption|static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
      - not: { log: marked for deletion }
unless:
  # The reporter has the events, or has been through the list.
  - log: Unconsolidatable
  - log: DisruptionBlocked
  - words: [no pdb|no PodDisruptionBudget|no pod disruption budget|no do-not-disrupt]
cause: Karpenter removes a node only if it may evict every pod on it, and if their requests, not their usage, fit elsewhere for less.
fix: |-
  The `Unconsolidatable` and `DisruptionBlocked` events in `kubectl describe node NAME` give the reason. The usual ones are:
  - a PodDisruptionBudget or a `karpenter.sh/do-not-disrupt` annotation;
  - affinities or spread constraints, even preferred ones;
  - the NodePool's `consolidationPolicy`, `consolidateAfter` or budgets;
  - a spot node, which by default isn't replaced by a smaller one.
ask: [node-events, nodepool]
sources:
  - https://karpenter.sh/docs/troubleshooting/#nodes-not-deprovisioned
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
examples:
  - expect: possible
    text: Five underutilized nodes have not been consolidated since Friday.
  - expect: none
    text: Underutilized nodes are not consolidated, and there are no PDBs in this cluster.
  - expect: possible
    title: Consolidation isn't working
    text: We went from four nodes to nine after a load test, and all nine are still there.
  - expect: none
    text: How can I make Karpenter not consolidate a node during business hours?
  - expect: none
    text: Karpenter consolidates nodes too often, and our pods keep moving.
  - expect: possible
    title: Karpenter does not delete nodes
    text: We scaled the test Deployment to zero yesterday.
  - expect: none
    title: Karpenter does not delete nodes
    text: |
      They have been NotReady since their kubelet died.

      Each node is NotReady.
