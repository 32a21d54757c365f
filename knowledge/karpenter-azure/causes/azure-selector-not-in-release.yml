title: That `karpenter.azure.com` label isn't a selector in the installed CRDs
kind: misconfiguration
likely:
  - log: label domain "karpenter.azure.com" is restricted
  - regex: 'label \W*karpenter\.azure\.com/[\w-]+\W* does not have known values'
possible:
  - all:
      - symptom: [node-not-launched, nodepool-rejected]
      - version: { karpenter-azure: ">=1.4.0" }
      - regex: 'key\W+karpenter\.azure\.com/(sku-accelerator|sku-encryptionathost-capable)'
  - about: ["sku-accelerator|sku-encryptionathost-capable"]
  - words: ["sku-accelerator|sku-encryptionathost-capable", "not work|rejected|restricted|removed|invalid"]
unless:
  - all:
      - log: karpenter.azure.com/zone
      - not: { version: { karpenter-azure: ">=1.4.0" } }
overrides: [karpenter-custom-label-unknown, karpenter-crds-out-of-date]
cause: >-
  Only a fixed list of these labels can be used. Release 1.4.0 dropped `sku-accelerator` and `sku-encryptionathost-capable`;
  `sku-series` came with 1.6.6, `placement-scope` with 1.12.0 and `sku-storage-ultra-ssd` with 1.14.0.
fix: >-
  Check the spelling. Use `sku-gpu-name` for a GPU, `topology.kubernetes.io/zone` for a zone, and, from 1.6.5, the
  AKSNodeClass's `security.encryptionAtHost`. If your release has the label, upgrade the CRDs, which `helm upgrade` of the
  `karpenter` chart doesn't do.
ask: [nodepool, karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/837
  - https://github.com/Azure/karpenter-provider-azure/pull/872
  - https://github.com/Azure/karpenter-provider-azure/pull/677
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/apis/v1beta1/labels.go
examples:
  - expect: likely
    text: |
      The NodePool "gpu" is invalid: spec.template.spec.requirements[3].key: Invalid value: "string": label domain "karpenter.azure.com" is restricted
  - expect: none
    text: |
      The NodePool "web" is invalid: spec.template.spec.requirements[3].key: Invalid value: "string": label domain "karpenter.sh" is restricted
  - expect: possible
    title: "Where did sku-encryptionathost-capable go?"
    text: "Our NodePools have used it for a year."
