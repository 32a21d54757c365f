title: A zone is written with its region, such as `westeurope-1`
kind: misconfiguration
possible:
  - regex: 'topology\.kubernetes\.io/zone In \[[1-3]( [1-3])*\]'
  - all:
      - symptom: node-not-launched
      - field: { "spec.template.spec.requirements[topology.kubernetes.io/zone].values": ["1", "2", "3"] }
  - all:
      - symptom: node-not-launched
      - regex: 'topology\.kubernetes\.io/zone"?: ?"[1-3]"'
cause: >-
  Azure's own tools call the zones 1, 2 and 3, but the node label holds `<region>-<number>`. A bare number matches no VM,
  except `0`, which stands for no zone.
fix: >-
  Put the region in front of each value of `topology.kubernetes.io/zone`, in lower case.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/designs/0009-regional-vm-provisioning.md
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/utils/zones/zones.go
examples:
  - expect: possible
    text: |
      no instance type has the required offering, requirements=karpenter.sh/nodepool In [web], topology.kubernetes.io/zone In [1 2 3]
  - expect: none
    text: |
      no instance type has the required offering, requirements=karpenter.sh/nodepool In [web], topology.kubernetes.io/zone In [uksouth-1 uksouth-2]
