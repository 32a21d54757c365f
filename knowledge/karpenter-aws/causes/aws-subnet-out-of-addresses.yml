title: The subnet has no free address for a new instance
kind: environment
likely:
  - log: "fleet error(s),<*>InsufficientFreeAddressesInSubnet"
  - log: not enough free IP addresses to launch an instance in this subnet
  - log: "reason: InsufficientFreeAddressesInSubnet"
  - regex: '(api error|;) InsufficientFreeAddressesInSubnet'
possible:
  - words: ["subnet", "run out of ip|out of ip|no free ip|no available ip|ip exhaustion|exhausted", "launch|provision|karpenter|instance|nodeclaim"]
  - about: ["subnet", "run out of ip|out of ip|no free ip|no available ip|no ip available|not available ip|ip exhaustion|subnet exhausted|subnet full|full subnet|not enough ip|not enough free|insufficient ip"]
cause: >-
  In each zone Karpenter takes the selected subnet with the most free addresses, so all of that zone's subnets are
  probably full. The VPC CNI's spare addresses on each node count too.
fix: >-
  Add a subnet in that zone that `subnetSelectorTerms` finds, or let the pods use other zones. A lower
  `WARM_IP_TARGET` in the VPC CNI, or custom networking, frees addresses.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#ip-exhaustion-in-a-subnet
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsubnetselectorterms
examples:
  - expect: likely
    text: |
      Message:  There are not enough free IP addresses to launch an instance in this subnet
      Reason:   InsufficientFreeAddressesInSubnet
  - expect: none
    text: Could the EC2NodeClass's status show how many free IP addresses each subnet has?
  - expect: possible
    title: "Karpenter keeps trying a full subnet"
    text: "The other zones have room."
