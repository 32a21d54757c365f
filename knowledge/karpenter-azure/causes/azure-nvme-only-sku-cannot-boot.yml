title: Karpenter picks an NVMe-only VM size that its image can't boot
kind: bug
likely:
  - log: cannot boot with OS image or disk
  - log: disk controller types supported by the OS image or disk
possible:
  - words: [v6|nvme, size|sku|vm, not boot]
  - words: [v6|nvme, disk controller, error|fail|refuse|reject|incompatible]
  - all:
      - words: [v6 size|v6 sku|v6 vm|v6 series|nvme-only, not create|creation fail|refuse|not launch]
      - words: [keep choosing|keep selecting|keep picking|keep trying|keep retrying]
      - not: { words: [quota|capacity] }
  - all:
      - version: { karpenter-azure: "<0.5.5 || 0.6.0 || 0.7.0" }
      - symptom: [node-not-launched, node-never-joins]
      - any:
          - about: ["v6|nvme"]
          - regex: 'Standard_[DEF]\d+[a-z]*_v6'
      - not: { words: ["quota"] }
fixed: { karpenter-azure: ["0.5.5", "0.6.1", "0.7.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/617
cause: >-
  Many v6 sizes have only an NVMe disk controller, and the node images in the community gallery weren't marked as supporting
  one. Karpenter offered those sizes anyway, and Azure refuses to create the VM.
workaround: >-
  Keep v6 out of the NodePool with the requirement `{key: karpenter.azure.com/sku-version, operator: NotIn, values: ["6"]}`.
fix: To use those sizes self-hosted, go to 1.12.0 or later. Earlier fixed releases only leave them out.
ask: [nodeclaim]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/616
  - https://github.com/Azure/karpenter-provider-azure/pull/1642
examples:
  - expect: likely
    text: |
      "message": "The VM size 'Standard_E8as_v6' cannot boot with OS image or disk. Please check that disk controller types supported by the OS image or disk is one of the supported disk controller types for the VM size 'Standard_E8as_v6'."
  - expect: none
    text: |
      "message": "OS disk of Ephemeral VM with size greater than 50 GB is not allowed for VM size Standard_D2s_v3 when the DiffDiskPlacement is CacheDisk."
  - expect: possible
    text: Karpenter keeps picking one size. Azure refuses to create that v6 SKU.
