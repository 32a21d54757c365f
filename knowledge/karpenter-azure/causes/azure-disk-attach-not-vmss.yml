title: The cluster's disk driver takes every node for a scale set instance
kind: environment
likely:
  - log: "AttachVolume.Attach failed <*>not a vmss instance"
  - log: "GetDiskLun returned: not a vmss instance"
  - log: "could not get disk lun <*>not a vmss instance"
  - log: failed with not a vmss instance
possible:
  - all:
      - log: not a vmss instance
      - words: [disk|pvc|volume]
  - words: [disk|pvc|volume, not attach|attach fail, karpenter node|nap node, vmss|scale set]
  - about: ["not vmss instance"]
  - all:
      - about: ["disk|pvc|volume", "not attach|attach fail|attach error|FailedAttachVolume", "system pool|system node|vmss node|regular node"]
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
      - not: { regex: 'Multi-Attach|AuthorizationFailed|zone' }
cause: >-
  Karpenter's nodes are single VMs. AKS clusters created before November 2023 carry an internal setting that makes the disk
  driver look only in scale sets, unless they once had Node Auto Provisioning or a pool of single VMs.
workaround: Run pods with Azure disks on an ordinary AKS node pool.
fix: >-
  Add a temporary pool with `az aks nodepool add --vm-set-type VirtualMachines --vm-sizes <size>` (Azure CLI 2.73 or
  later), which resets that setting. Then delete the pool again, which evicts any pods that landed on it.
ask: [pod-events]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1789
  - https://github.com/Azure/karpenter-provider-azure/issues/1350
  - https://github.com/Azure/karpenter-provider-azure/issues/65
examples:
  - expect: likely
    text: |
      Warning  FailedAttachVolume  20s  attachdetach-controller  AttachVolume.Attach failed for volume "pvc-7c1d" : rpc error: code = Internal desc = Attach volume pvc-7c1d to instance aks-db-k2p7v failed with not a vmss instance
  - expect: none
    text: |
      Warning  FailedAttachVolume  20s  attachdetach-controller  Multi-Attach error for volume "pvc-7c1d" Volume is already exclusively attached to one node and can't be attached to another
