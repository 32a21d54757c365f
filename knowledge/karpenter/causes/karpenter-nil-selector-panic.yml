title: A pod constraint without a labelSelector crashes the scheduler
kind: bug
likely:
  - log: scheduling.hashSelector
  - log: v1.7.0/pkg/controllers/provisioning/scheduling/topologygroup.go:209
  - all:
      - log: scheduling/topologygroup.go:209
      - log: nil pointer dereference
possible:
  - all:
      - any:
          - log: nil pointer dereference
          - words: [nil pointer|null pointer|segfault|controller panic|karpenter panic]
      - version: { karpenter-aws: "1.7.0" }
affected: { karpenter-aws: ">=1.7.0" }
fixed: { karpenter-aws: [1.7.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2511
cause: Karpenter 1.7.0 panics on a pod whose topology spread constraint or pod affinity term has no `labelSelector`. That stops both provisioning and disruption.
workaround: Give every topology spread constraint and pod affinity term a `labelSelector`, or go back to 1.6.
fix: Add the missing `labelSelector` after upgrading too, because a constraint without one matches no pods.
ask: [crash-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2506
  - https://github.com/aws/karpenter-provider-aws/issues/8496
  - https://github.com/kubernetes-sigs/karpenter/pull/2515
examples:
  - expect: likely
    text: |
      panic: runtime error: invalid memory address or nil pointer dereference
      sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling.hashSelector(0x0)
          sigs.k8s.io/karpenter@v1.7.0/pkg/controllers/provisioning/scheduling/topologygroup.go:209 +0x54
  - expect: possible
    text: |
      Karpenter version: 1.7.0

      {"level":"ERROR","message":"Reconciler error","controller":"provisioner","error":"panic: runtime error: invalid memory address or nil pointer dereference [recovered]"}
  - expect: none
    text: "panic: runtime error: invalid memory address or nil pointer dereference"
  - expect: possible
    text: |
      Karpenter version: 1.7.0
      
      The controller panics every few seconds.
