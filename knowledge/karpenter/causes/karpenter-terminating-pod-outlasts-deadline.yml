title: A pod that is already terminating holds the node past its deadline
kind: bug
possible:
  - all:
      - words: ["node repair|NodeRepair|auto repair|terminationGracePeriod", "wait|stuck|not delete|not terminate|not remove|not replace|not respect|not enforce|exceed"]
      - words: ["pod", "terminationGracePeriodSeconds|long grace period|long termination grace period|stuck terminating|stuck in terminating|already terminating"]
      - not: { symptom: pods-disrupted }
affected: { karpenter-aws: ">=1.0.0" }
fixed: { karpenter-aws: [1.6.0], karpenter-azure: [1.6.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2316
cause: Karpenter shortened the grace period only of pods that it deleted itself. For one that was terminating already, as on an unreachable node, it waited the pod's whole `terminationGracePeriodSeconds`.
fix: Fixed releases cut such a pod's grace period to the node's deadline.
ask: [nodeclaim, pod-spec]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2316
examples:
  - expect: possible
    text: Node repair is stuck on a dead node. One pod there has a terminationGracePeriodSeconds of a week.
  - expect: none
    text: Node repair replaced the node within a minute.
