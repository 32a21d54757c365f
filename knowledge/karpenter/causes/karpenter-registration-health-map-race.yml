title: Nodes that register at the same time crash the controller
kind: bug
likely:
  - all:
      - log: "fatal error: concurrent map"
      - log: <*>nodepoolhealth<*>
possible:
  - all:
      - log: "fatal error: concurrent map"
      - version: { karpenter-aws: ">=1.8.0 <1.8.4" }
  - all:
      - about: [concurrent map|data race]
      - version: { karpenter-aws: ">=1.8.0 <1.8.4" }
affected: { karpenter-aws: ">=1.8.0" }
fixed: { karpenter-aws: [1.8.4, 1.9.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2620
cause: The record of each NodePool's recent registrations was shared between workers without a lock.
fix: Go on to 1.8.5 or later, since 1.8.4 has a scheduling regression.
ask: [crash-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2620
examples:
  - expect: likely
    text: |
      fatal error: concurrent map writes
      sigs.k8s.io/karpenter/pkg/state/nodepoolhealth.State.nodePoolNodeRegistration(...)
  - expect: none
    text: |
      Karpenter version: 0.14.0
      fatal error: concurrent map writes
