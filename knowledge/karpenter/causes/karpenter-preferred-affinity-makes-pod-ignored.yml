title: A preferred node affinity on a restricted label makes Karpenter ignore the pod
kind: bug
possible:
  - all:
      - regex: 'ignoring pod, .*(is restricted|matchFields is not supported)'
      - any:
          - log: preferredDuringSchedulingIgnoredDuringExecution
          - words: [preferred|soft]
overrides: [karpenter-pod-selects-restricted-label, karpenter-kubernetes-label-domain-restricted]
fixed: { karpenter-aws: [1.5.0], karpenter-azure: [1.5.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2182
cause: Karpenter checked preferred terms as strictly as required ones, and skipped the whole pod for a label such as `kubernetes.io/hostname`.
workaround: Remove that preferred term.
fix: Fixed releases check only required terms.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2182
examples:
  - expect: possible
    text: |
      The pod has only a preferred affinity.
      {"level":"DEBUG","message":"ignoring pod, label kubernetes.io/hostname is restricted; specify a well known label"}
  - expect: none
    text: |
      The pod has a preferred affinity.
      {"level":"DEBUG","message":"ignoring pod, unbound pvc must define a storage class"}
