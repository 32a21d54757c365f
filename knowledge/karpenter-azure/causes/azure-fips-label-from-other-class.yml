title: Node classes that differ only in FIPS mode are confused with each other
kind: bug
possible:
  - all:
      - log: kubernetes.azure.com/fips_enabled
      - version: { karpenter-azure: ">=1.10.0 <1.13.0" }
      - any: [{ symptom: [node-not-launched, wrong-node-launched] }, { words: [label, wrong|missing|incorrect] }]
      - words: [non-fips|without fips|two nodeclass|two aksnodeclass|both nodeclass|both aksnodeclass|another aksnodeclass]
affected: { karpenter-azure: ">=1.10.0" }
fixed: { karpenter-azure: ["1.13.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1703
cause: >-
  The cache of VM sizes didn't tell classes apart by `fipsMode`. Whichever was read first decided, for both, whether
  Karpenter expects the label `kubernetes.azure.com/fips_enabled`.
workaround: >-
  Give the two classes different `osDiskSizeGB` values, which replaces the changed class's nodes.
fix: >-
  Check that label on nodes that were launched before the upgrade.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1703
examples:
  - expect: possible
    text: |
      Karpenter version: 1.12.0

      We have a FIPS and a non-FIPS class. No node is launched for pods that select `kubernetes.azure.com/fips_enabled`.
  - expect: none
    text: |
      Karpenter version: 1.12.0

      Does a FIPS node carry `kubernetes.azure.com/fips_enabled`?
