title: Nodes are launched for a pod whose volume claim can never be used
kind: bug
possible:
  - all:
      - any:
          - log: pod has unbound immediate PersistentVolumeClaims
          - log: persistentvolumeclaim "<*>" is being deleted
          - log: bound to non-existent persistentvolume
      - any:
          - log: Pod should schedule on
          - symptom: [wrong-node-launched, node-replaced]
          - words: ["node|nodeclaim", "launch|provision|create", "keep|loop|anyway|repeatedly|empty|unused"]
      - not: { log: failed to validate pvc }
fixed: { karpenter-aws: [1.7.0], karpenter-azure: [1.7.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2488
cause: The Kubernetes scheduler refuses a pod whose claim is being deleted, is lost, or should be bound already and isn't. Karpenter didn't check that, and provided a node that the pod never used.
workaround: Mend the claim; `kubectl describe pvc` says what it lacks.
fix: Fixed releases launch nothing for such a pod, so the claim still needs mending.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2488
  - https://github.com/kubernetes-sigs/karpenter/pull/2487
  - https://github.com/kubernetes-sigs/karpenter/pull/2480
examples:
  - expect: possible
    text: |
      Warning  FailedScheduling  1m  default-scheduler  0/4 nodes are available: pod has unbound immediate PersistentVolumeClaims.
      Normal   Nominated         1m  karpenter          Pod should schedule on: nodeclaim/general-x7k2p
  - expect: none
    text: "Normal   Nominated  1m  karpenter  Pod should schedule on: nodeclaim/general-x7k2p"
