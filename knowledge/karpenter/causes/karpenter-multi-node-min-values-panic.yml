title: Consolidating several nodes panics when minValues can't be met
kind: bug
likely:
  - all:
      - log: nil pointer dereference
      - log: <*>firstNConsolidationOption<*>
      - not: { log: <*>hashSelector<*> }
      - not: { log: <*>filterOutSameType<*> }
      - not: { log: <*>SimulateScheduling<*> }
possible:
  - all:
      - log: nil pointer dereference
      - log: minValues
      - version: { karpenter: ">=1.6.0 <1.7.0" }
  - all:
      - symptom: controller-crashes
      - about: [consolidation|consolidate|disruption|minValues, panic|nil pointer]
      - version: { karpenter: ">=1.6.0 <1.7.0" }
affected: { karpenter-aws: ">=1.6.0", karpenter-azure: ">=1.6.0" }
fixed: { karpenter-aws: [1.7.0], karpenter-azure: [1.7.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2472
cause: If too few cheaper instance types remained for a NodePool's `minValues`, the planned replacement was dropped and then used anyway. That ends the round of disruption.
workaround: Lower or remove `minValues`.
fix: On AWS, go on to 1.7.1, since 1.7.0 has another panic.
ask: [crash-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2472
examples:
  - expect: likely
    text: |
      panic: runtime error: invalid memory address or nil pointer dereference
      sigs.k8s.io/karpenter/pkg/controllers/disruption.(*MultiNodeConsolidation).firstNConsolidationOption(0xc000452150)
  - expect: none
    text: |
      panic: runtime error: invalid memory address or nil pointer dereference
      sigs.k8s.io/karpenter/pkg/controllers/provisioning/scheduling.hashSelector(0x0)
      sigs.k8s.io/karpenter/pkg/controllers/disruption.(*MultiNodeConsolidation).firstNConsolidationOption(0xc000452150)
