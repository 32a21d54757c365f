title: The subnet has too few free addresses for another node
kind: environment
likely:
  - log: "ERROR CODE: SubnetIsFull"
  - log: "Subnet <*> does not have enough capacity for <*> IP addresses"
possible:
  - log: SubnetIsFull
  - all:
      - symptom: node-not-launched
      - words: [subnet, full|exhausted|exhaustion|out of ip|out of address|no free ip|no available ip]
  - words: [subnet full|subnet exhausted|subnet exhaustion|subnet run out of ip|subnet out of ip, node|nodeclaim|vm|karpenter|nap]
  - about: ["subnet", "run out of ip|out of ip|no free ip|no available ip|ip exhaustion|not enough ip|insufficient ip"]
cause: >-
  Without an overlay, each node takes an address for every pod that it could hold (`maxPods`, 30 by default), so a subnet
  fills much faster than the number of nodes suggests.
fix: >-
  Check that the subnet in the error is the one that you meant: `configure-values.sh` takes the network's first. Then look
  in it for network interfaces without a VM, lower `maxPods`, or, in your own virtual network, name a larger subnet in the
  AKSNodeClass's `vnetSubnetID`. Either change replaces that class's nodes.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/734
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/apis/v1beta1/aksnodeclass.go
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/hack/deploy/configure-values.sh
examples:
  - expect: likely
    text: |
      ERROR CODE: SubnetIsFull
      Subnet /subscriptions/0000/resourceGroups/net/providers/Microsoft.Network/virtualNetworks/shop/subnets/nodes with address prefix 10.4.0.0/22 does not have enough capacity for 1 IP addresses
  - expect: none
    text: |
      ERROR CODE: InUseSubnetCannotBeDeleted
  - expect: possible
    title: "Our subnet is too small for twenty nodes?"
    text: "Azure says that there are not enough IPs."
