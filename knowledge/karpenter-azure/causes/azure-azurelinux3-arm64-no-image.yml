title: Self-hosted Karpenter has no Azure Linux 3 image for arm64
kind: bug
likely:
  - all:
      - log: no compatible images found for instance type
      - any:
          # A "p" among the size's features means arm64.
          - regex: 'for instance type Standard_[A-Z]+\d+[a-z]*p[a-z]*_v\d'
          - words: [arm64|arm|aarch64, azurelinux|azurelinux3|azure linux]
possible:
  - all:
      - symptom: node-not-launched
      - field: { kind: AKSNodeClass, spec.imageFamily: AzureLinux }
      - words: [arm64|aarch64|arm node|arm sku]
  - all:
      - symptom: node-not-launched
      - words: [arm64|aarch64]
      - words: [azurelinux|azurelinux3|azure linux]
  - about: ["arm64|aarch64|arm node|arm sku|arm vm|cobalt|ampere", "azurelinux|azurelinux3|azure linux|mariner"]
  - words: ["arm64|aarch64", "azurelinux|azurelinux3|azure linux|mariner", "not launch|not provision|not create|not start|not work|not get any|no image|no compatible image"]
  - all:
      - symptom: node-not-launched
      - field: { kind: AKSNodeClass, spec.imageFamily: AzureLinux }
      - regex: 'sku-name.*Standard_[A-Z]+\d+p[a-z]*_v\d'
unless:
  - all:
      - field: { kind: AKSNodeClass, spec.imageFamily: "Ubuntu<*>" }
      - not: { any: [{ log: "AzureLinux<*>" }, { log: Azure Linux }] }
  - managed: true
affected: { karpenter-azure: ">=1.6.1" }
fixed: { karpenter-azure: ["1.12.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1693
cause: >-
  The community gallery listed its Azure Linux 3 arm64 image as x64, so self-hosted Karpenter left that image out. It still
  picks arm64 sizes, and then finds nothing to boot them with.
workaround: >-
  Give arm64 NodePools an AKSNodeClass with `imageFamily: Ubuntu2204`, or require `kubernetes.io/arch` `amd64` in the
  NodePools that use Azure Linux.
fix: >-
  After upgrading, use `imageFamily: AzureLinux` for arm64 too. Changing the family replaces that class's nodes.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1450
  - https://github.com/Azure/AKS/issues/5670
  - https://github.com/Azure/karpenter-provider-azure/pull/1048
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","controller":"nodeclaim.lifecycle","error":"launching nodeclaim, creating instance, no compatible images found for instance type Standard_E8pds_v5"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","controller":"nodeclaim.lifecycle","error":"launching nodeclaim, creating instance, no compatible images found for instance type Standard_D8s_v3"}
  - expect: possible
    text: Karpenter can't launch arm64 nodes. We use Azure Linux; it works with Ubuntu.
  - expect: possible
    title: "Cobalt VMs and Azure Linux"
    text: "The NodeClaims come and go. With Ubuntu we get nodes."
