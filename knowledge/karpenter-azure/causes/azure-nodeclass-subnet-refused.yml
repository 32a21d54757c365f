title: The AKSNodeClass names a subnet that this cluster can't use
kind: misconfiguration
likely:
  - log: custom subnet cannot be in the same VNet as cluster managed VNet
  - log: does not match the cluster subscription, resource group, or virtual network
  - log: subnet does not match cluster subscription, resource group, or virtual network
  - log: Failed to parse vnetSubnetID
  - log: "resource not found: /subscriptions/<*>/virtualNetworks/<*>/subnets/<*>"
  - log: "SubnetsReady<*>SubnetIDInvalid"
possible:
  - log: SubnetsReady=False
  - all:
      - symptom: nodeclass-not-ready
      - any: [{ words: [vnetSubnetID|custom subnet] }, { field: { kind: AKSNodeClass, spec.vnetSubnetID: "<*>" } }]
  - about: ["vnetSubnetID|custom subnet|different subnet|separate subnet|another subnet", "different vnet|another vnet|peered vnet|other vnet|managed vnet"]
unless:
  - log: "unknown error getting subnet<*>"
cause: >-
  `vnetSubnetID` must be the whole resource ID of an existing subnet in the cluster's own virtual network. From 1.6.8, a cluster
  whose network AKS manages can't have extra subnets at all. Until it is right, the AKSNodeClass isn't ready and nothing launches.
fix: >-
  Remove `vnetSubnetID` to use the cluster's subnet, or set it to an ID from
  `az network vnet subnet list -g <group> --vnet-name <cluster's network> --query "[].id"`. Changing it replaces that class's
  existing nodes through drift.
ask: [aksnodeclass]
sources:
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning-networking#subnet-configurations-for-nap
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/controllers/nodeclass/status/subnet.go
  - https://github.com/Azure/karpenter-provider-azure/commit/f5bfe6d5
  - https://github.com/Azure/karpenter-provider-azure/pull/1315
examples:
  - expect: likely
    text: |
      Message: custom subnet cannot be in the same VNet as cluster managed VNet: /subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/virtualNetworks/aks-vnet-1234/subnets/batch
  - expect: none
    text: |
      Normal  SubnetsReady  3m  karpenter  Status condition transitioned, Type: SubnetsReady, Status: Unknown -> True, Reason: SubnetsReady
  - expect: possible
    title: "vnetSubnetID in a peered VNet"
    text: "Can a second class put its nodes there?"
