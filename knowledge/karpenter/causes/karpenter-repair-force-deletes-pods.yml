title: Pods are force-deleted when a node's termination deadline has already passed
kind: bug
likely:
  - regex: 'The pod was granted -\d+ seconds of grace-period'
possible:
  - all:
      - any:
          - words: ["node repair|NodeRepair|auto repair"]
          - log: deleting unhealthy node
      - words: ["pod|statefulset|container", "force delete|forcefully delete|forcibly delete|negative grace period|run twice|two copies|split brain|at most one"]
  - words: [negative, grace period|gracePeriodSeconds, pod]
overrides: [karpenter-termination-grace-period-deletes-pods]
affected: { karpenter-aws: ">=1.0.0" }
fixed: { karpenter-aws: [1.0.14, 1.1.10, 1.2.8, 1.3.8, 1.4.4, 1.5.8, 1.6.8, 1.7.6, 1.8.8, 1.9.2, 1.10.2, 1.11.3, 1.12.2, 1.13.0], karpenter-azure: [1.13.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3038
cause: Node Repair sets the node's deadline to the present, so Karpenter deleted its pods with a grace period of zero or less. The pod objects vanished at once, and a replacement could start while the old containers still ran.
fix: Fixed releases grant at least one second. Node Repair still doesn't wait for PDBs or a pod's full grace period.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/3032
examples:
  - expect: likely
    text: "Normal  Disrupted  5s  karpenter  Deleting the pod to accommodate the terminationTime 2026-05-01 10:00:00 +0000 UTC of the node. The pod was granted -1 seconds of grace-period of its 30 terminationGracePeriodSeconds."
  - expect: none
    text: "Normal  Disrupted  5s  karpenter  Deleting the pod to accommodate the terminationTime 2026-05-01 10:00:00 +0000 UTC of the node. The pod was granted 29 seconds of grace-period of its 30 terminationGracePeriodSeconds."
