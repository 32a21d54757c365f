title: Drift skips empty nodes, so they stay when consolidation is off
kind: bug
possible:
  - words: [drift, empty, "node|nodeclaim|instance|vm", not remove|not delete|not terminate|not replace|stuck]
  - all:
      - field: { spec.disruption.consolidateAfter: Never }
      - words: [drifted, "node|nodeclaim|instance|vm", not remove|not delete|not terminate|not replace|stuck]
      - version: { karpenter: ">=1.5.0" }
  - all:
      - about: [drift|drifted, empty|no pod|only daemonset|no workload]
      - any:
          - version: { karpenter-aws: ">=1.5.0 <1.5.4 || >=1.6.0 <1.6.3" }
          - version: { karpenter-azure: ">=1.5.0 <1.6.2" }
      - not: { symptom: node-replaced }
affected: { karpenter-aws: ">=1.5.0", karpenter-azure: ">=1.5.0" }
fixed: { karpenter-aws: [1.5.4, 1.6.3, 1.7.0], karpenter-azure: [1.6.2] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2423
cause: Drift left empty nodes for consolidation to remove. With `consolidateAfter` set to `Never` or a long time, neither removed them.
workaround: Check that the node runs only DaemonSet pods, then run `kubectl delete nodeclaim NAME`, which terminates its instance.
fix: After upgrading, drift removes such nodes by itself, as the NodePool's budgets allow.
ask: [karpenter-version, nodepool]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2423
  - https://github.com/kubernetes-sigs/karpenter/pull/2180
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.1

      Empty nodes are marked as drifted but are never terminated.
  - expect: none
    text: |
      Karpenter version: 1.3.3

      Empty nodes are marked as drifted but are never terminated.
  - expect: possible
    title: Drift leaves some nodes on the old image
    text: |
      Chart Version: 1.6.1

      The ones that remain are all empty.
