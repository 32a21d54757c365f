title: Karpenter can't tell which security group is the cluster's
kind: environment
likely:
  - log: couldn't find managed NSG
  - log: "found multiple NSGs: <*>"
possible:
  - all:
      - symptom: node-not-launched
      - words: ["nsg|network security group", "deleted|renamed|not find|multiple"]
cause: >-
  Karpenter expects exactly one group named `aks-agentpool-<8 digits>-nsg` in the node resource group, and launches nothing
  without it. From 1.5.0 this applies in your own virtual network, and from 1.12.1 in one that AKS manages too.
fix: >-
  Run `az network nsg list -g <node resource group> -o table`. If you host Karpenter yourself, check that
  `AZURE_NODE_RESOURCE_GROUP` names that group and that its identity may read there. If the security group was deleted, ask
  Azure support to restore it.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/networksecuritygroup/networksecuritygroup.go
examples:
  - expect: likely
    text: |
      creating instance failed, getting managed network security group: couldn't find managed NSG
  - expect: none
    text: |
      {"level":"INFO","message":"found NSGs of interest","nsgCount":1}
