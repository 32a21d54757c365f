title: Karpenter chooses between an ephemeral and a managed OS disk by itself
kind: by-design
topic: "set sku-storage-ephemeralos-maxsize"
possible:
  - words: [node|vm, not get ephemeral os|not use ephemeral os|not have ephemeral os]
  - words: [nvme|temp disk|temporary disk|local disk, os disk, consume|taken|occupy|use up|not available|unavailable|missing]
  - all:
      - about: ["os disk|osDiskType|ephemeral disk", "ephemeral", "managed"]
      - not: { symptom: node-not-launched }
  - words: ["managed os disk|managed disk|ephemeral os disk|ephemeral disk", "instead of ephemeral|rather than ephemeral|instead of managed|rather than managed"]
affected: { karpenter-azure: ">=1.5.2" }
cause: >-
  A node gets an ephemeral OS disk when `osDiskSizeGB`, 128 by default, fits the first that its size has of a local NVMe,
  cache or temporary disk, and a managed one otherwise. On v6 sizes that takes the NVMe device.
fix: >-
  For ephemeral disks, lower `osDiskSizeGB` or require `karpenter.azure.com/sku-storage-ephemeralos-maxsize` to be `Gt` it.
  To keep the local disk free, set `osDiskSizeGB` above its size, and pay for a managed disk that large. Changing it
  replaces that class's nodes.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1247
  - https://github.com/Azure/karpenter-provider-azure/pull/940
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instancetype/instancetypes.go
examples:
  - expect: possible
    text: New nodes come with a managed disk instead of an ephemeral one.
  - expect: none
    text: Attaching a managed disk to a new node takes three minutes.
  - expect: possible
    title: "Which OS disk do nodes get?"
    text: "Some are ephemeral and some are managed, in one NodePool."
