title: Karpenter derives the cluster's ID from the first 33 letters of its address
kind: bug
likely:
  - log: options.getAKSClusterID
possible:
  - log: "slice bounds out of range [:33]"
  - words: [azure.json, securityGroupName|routeTableName|nsg name|route table name, wrong|incorrect|not exist|not match|differ]
  - about: ["dns prefix|dnsPrefix|fqdn subdomain|cluster id", "nsg|security group|route table|panic|azure.json"]
unless:
  - managed: true
fixed: { karpenter-azure: ["1.12.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1684
cause: >-
  That is right only for a default DNS prefix. With another, a node's `azure.json` names a security group and a route table
  that don't exist, and a host name shorter than 33 letters makes the controller panic.
workaround: >-
  For the panic, check that `CLUSTER_ENDPOINT` is the API server's whole URL.
fix: >-
  Fixed releases read the ID from the name of the cluster's security group. Existing nodes keep the fault until you delete
  their NodeClaims, which evicts their pods and deletes the VMs.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1684
  - https://github.com/Azure/karpenter-provider-azure/pull/919
examples:
  - expect: likely
    text: |
      panic: runtime error: slice bounds out of range [:33] with length 22
      github.com/Azure/karpenter-provider-azure/pkg/operator/options.getAKSClusterID(...)
  - expect: none
    text: |
      panic: runtime error: slice bounds out of range [:8] with length 0
