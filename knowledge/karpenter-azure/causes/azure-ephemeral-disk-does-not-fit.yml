title: Karpenter asks for an ephemeral OS disk that doesn't fit where Azure puts it
kind: bug
likely:
  - log: "OS disk of Ephemeral VM with size greater than <*> is not allowed"
possible:
  - words: [ephemeral os disk|ephemeral disk, too large|too big|not fit|size limit|exceed, vm|sku|instance]
  - all:
      - version: { karpenter-azure: "<1.5.2" }
      - symptom: node-not-launched
      - about: ["ephemeral os|ephemeral disk|osDiskSizeGB"]
      - not: { log: "sku-storage-ephemeralos-maxsize" }
unless:
  - words: [DiskPressure|disk pressure]
fixed: { karpenter-azure: ["1.5.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/940
cause: >-
  Karpenter judged by the larger of a size's cache and temporary disks, but left it to Azure which of the two to use. Where
  Azure takes the smaller one, the VM is refused.
workaround: >-
  Leave the size out of the NodePool, or lower `osDiskSizeGB` to the limit in the error, which replaces that class's nodes.
  Before 1.4.0 it can't be below 100.
fix: >-
  Go to 1.5.4 or later, which mends a fault that this fix brought in.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/940
  - https://github.com/Azure/karpenter-provider-azure/issues/518
examples:
  - expect: likely
    text: |
      "message": "OS disk of Ephemeral VM with size greater than 50 GB is not allowed for VM size Standard_D2s_v3 when the DiffDiskPlacement is CacheDisk."
  - expect: none
    text: |
      The node was low on resource: ephemeral-storage.
  - expect: none
    title: "Pods evicted for disk pressure"
    text: |
      Our images are too large for the ephemeral disk of the VM, so pods get evicted with DiskPressure.
