title: AKS's own labels can no longer be set or required
kind: by-design
likely:
  - log: label domain "kubernetes.azure.com" is restricted
  - regex: 'label \W*(agentpool|storageprofile|storagetier|accelerator|kubernetes\.azure\.com/[\w-]+)\W* is (restricted|not allowed)'
possible:
  - all:
      - version: { karpenter-azure: ">=1.13.0" }
      - symptom: nodepool-rejected
      - regex: '\b(agentpool|storageprofile|storagetier|accelerator): \S|kubernetes\.azure\.com/(agentpool|role|network-policy)'
  - about: ["agentpool|kubernetes.azure.com", "label", "restricted|rejected|refused|not allowed|reserved"]
overrides: [karpenter-crds-out-of-date]
cause: >-
  From 1.13.0, the CRDs refuse `agentpool`, `storageprofile`, `storagetier`, `accelerator` and most labels under
  `kubernetes.azure.com`. A pod that selects one can get its NodeClaim refused too. Release 1.13.1 allows `network-policy`,
  `ebpf-host-routing` and `hostedvm` again.
fix: >-
  Select on `karpenter.sh/nodepool` or on a label of your own, and then take the reserved one out of the NodePool, which
  replaces its nodes through drift. For the three labels above, upgrade the CRDs and the controller to 1.13.1 or later.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1707
  - https://github.com/Azure/karpenter-provider-azure/pull/1444
  - https://github.com/Azure/karpenter-provider-azure/pull/1754
  - https://github.com/Azure/karpenter-provider-azure/pull/1764
examples:
  - expect: likely
    text: |
      The NodePool "web" is invalid: spec.template.metadata.labels: Invalid value: "object": label "agentpool" is restricted
  - expect: none
    text: |
      The NodePool "web" is invalid: spec.template.metadata.labels: Invalid value: "object": label "kubernetes.io/hostname" is restricted
