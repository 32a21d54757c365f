title: Azure has no capacity for that VM size in that zone or region
kind: environment
likely:
  - log: unable to allocate resources in the selected zone
  - log: unable to allocate resources with selected VM size
  - log: unable to allocate resources in all zones
  - log: the requested SKU is unavailable for instance type
  - log: We do not have sufficient capacity for the requested VM size
  - log: "Allocation failed. VM(s) with the following constraints cannot be allocated"
  - log: "Launched<*>OverconstrainedZonalAllocationFailure"
possible:
  - regex: '(ERROR CODE|"code"): ?"?(Zonal)?AllocationFailed'
  - regex: '\b(Zonal|Overconstrained|OverconstrainedZonal)AllocationFail(ure|ed)\b|ERROR CODE: (Overconstrained\w+|SkuNotAvailable)'
  - all:
      - symptom: node-not-launched
      - words: [allocation failure|allocation failed|zonal allocation|out of capacity|capacity shortage]
  - about: ["SkuNotAvailable|AllocationFailed|ZonalAllocationFailed|OverconstrainedAllocationRequest|OverconstrainedZonalAllocationRequest"]
cause: >-
  Azure couldn't place the VM, which is common with spot and GPU sizes and has nothing to do with quota. Karpenter sets that
  choice aside, usually for an hour, and tries whatever else the NodePool and the pod allow.
fix: >-
  Allow more sizes and zones, and `on-demand` beside `spot`: select by `karpenter.azure.com/sku-family` rather than by
  `sku-name`. A pod with a zonal disk can only use that disk's zone.
ask: [nodeclaim, nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instance/offerings/commonerrorhandlers.go
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning-node-pools#well-known-labels-and-sku-selectors
  - https://github.com/Azure/karpenter-provider-azure/pull/1728
  - https://github.com/Azure/karpenter-provider-azure/pull/908
examples:
  - expect: likely
    text: |
      Message: creating instance, unable to allocate resources in the selected zone (uksouth-2). (will try a different zone to fulfill your request)
  - expect: none
    text: |
      Warning  UnexpectedAdmissionError  4s  kubelet  Allocate failed due to no healthy devices present
