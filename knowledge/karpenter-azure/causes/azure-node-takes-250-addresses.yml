title: Every node takes 250 subnet addresses, whatever `maxPods` says
kind: bug
likely:
  - all:
      - log: "Subnet <*> does not have enough capacity for <*> IP addresses"
      - version: { karpenter-azure: ">=0.6.0 <0.7.5" }
      - any:
          - regex: 'NETWORK_PLUGIN_MODE value: ""'
          - words: [without overlay|non-overlay|no overlay|node subnet mode|nodesubnet]
possible:
  - all:
      - log: SubnetIsFull
      - version: { karpenter-azure: ">=0.6.0 <0.7.5" }
  - words: [node|nic|network interface|vm, 250 ip|249 ip|250 address|250 secondary|249 secondary|250 ipconfig|250 private ip]
  - all:
      - version: { karpenter-azure: ">=0.6.0 <0.7.5" }
      - about: ["subnet|ip address|ips", "exhaust|full|run out|too many|consume|use up"]
unless:
  - log: --network-plugin-mode overlay
overrides: [azure-subnet-full]
affected: { karpenter-azure: ">=0.6.0" }
fixed: { karpenter-azure: ["0.7.5"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/707
cause: >-
  With Azure CNI and no overlay, Karpenter always gave a node's network interface 250 addresses. A few nodes, or a few
  failed launches, were enough to fill a subnet.
workaround: >-
  Give Karpenter's nodes a subnet with room for 250 addresses each.
fix: >-
  After upgrading, nodes without an overlay hold 30 pods unless the AKSNodeClass sets `maxPods`. Existing nodes keep the
  fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/707
  - https://github.com/Azure/karpenter-provider-azure/issues/734
examples:
  - expect: likely
    text: |
      Karpenter version: 0.7.1

      We use Azure CNI without overlay.

      ERROR CODE: SubnetIsFull
      Subnet /subscriptions/0000/resourceGroups/net/providers/Microsoft.Network/virtualNetworks/shop/subnets/nodes with address prefix 10.4.0.0/22 does not have enough capacity for 1 IP addresses
  - expect: possible
    text: |
      Karpenter version: 0.7.1

      Launches fail with SubnetIsFull.
  - expect: none
    text: |
      Karpenter version: 1.6.5

      ERROR CODE: SubnetIsFull
      Subnet /subscriptions/0000/resourceGroups/net/providers/Microsoft.Network/virtualNetworks/shop/subnets/nodes with address prefix 10.4.0.0/22 does not have enough capacity for 1 IP addresses
  - expect: possible
    text: Each node reserves 250 IPs although we set maxPods to 40.
