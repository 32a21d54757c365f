title: Nodes in your own virtual network get no network security group
kind: bug
possible:
  - words:
      - node|nic|nics|network interface|vm
      - nsg not attach|nsg not associate|nsg not assign|security group not attach|security group not associate|not attach nsg|not attach network security group|not attach security group|not have security group|not have nsg|missing nsg|nsg missing|no nsg|without nsg
  - all:
      - words: [byo vnet|custom vnet|own vnet|existing vnet|byo subnet|custom subnet]
      - words: [load balancer|loadbalancer|lb|ingress, not reach|unreachable|time out|timeout|not receive traffic|no traffic]
      - any: [{ version: { karpenter-azure: "<1.5.0" } }, { regex: 'externalTrafficPolicy\W+(\w+ ){0,3}local' }]
  - all:
      - version: { karpenter-azure: "<1.5.0" }
      - about: ["nsg|network security group", "nic|network interface|node|vm", "attach|associate|missing|assign"]
unless:
  - log: couldn't find managed NSG
fixed: { karpenter-azure: ["1.5.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/924
cause: >-
  In a virtual network of your own, AKS attaches its security group to each node's network interface, and Karpenter didn't.
  Traffic from a public load balancer can't reach those nodes, which shows with `externalTrafficPolicy: Local`.
workaround: >-
  Set `externalTrafficPolicy: Cluster` on the Service, which adds a hop and hides the client's address.
fix: >-
  Existing nodes keep the fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/562
  - https://github.com/Azure/karpenter-provider-azure/issues/609
examples:
  - expect: possible
    text: The NSG is not attached to the network interfaces of the new nodes.
  - expect: none
    text: Our NSG blocks port 9000 between the nodes, as intended.
  - expect: none
    text: The node is not attached to the backend pool, and the NSG looks fine.
