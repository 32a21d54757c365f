title: Network interfaces outlive their VMs and use up the subnet
kind: bug
likely:
  - all:
      - log: NicReservedForAnotherVM
      - version: { karpenter-azure: "<0.6.2 || >=0.7.0 <0.7.2" }
possible:
  - words:
      - nic|nics|network interface
      - orphan|leak|left behind|leftover|left over|residual|dangling|pile up|accumulate|not clean up|not cleaned
  - words: [karpenter|nap|nodeclaim|scale down|node deletion, not delete nic|not delete nics|not delete network interface|not remove nic|not remove network interface|nic not deleted|nics not deleted|network interface not deleted|nic not removed|nics not removed|network interface not removed]
  - about: ["nic|network interface", "orphan|leak|left behind|leftover|left over|residual|dangling|pile up|accumulate|unattached|unused|stale|garbage collect"]
overrides: [azure-subnet-full]
fixed: { karpenter-azure: ["0.6.2", "0.7.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/642
cause: >-
  When a launch fails, Azure keeps the network interface reserved for three minutes and refuses to delete it. Karpenter
  never came back for it, so such interfaces piled up and kept their addresses.
workaround: >-
  List them with `az network nic list -g <node resource group> --query "[?virtualMachine==null].name"`. Delete only those
  named `aks-<NodeClaim>` whose NodeClaim is gone; any other may belong to a launch under way or to a private endpoint.
fix: >-
  Fixed releases delete such interfaces every five minutes. If new ones keep appearing, find out why launches fail.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/92
  - https://github.com/Azure/karpenter-provider-azure/issues/543
  - https://github.com/Azure/karpenter-provider-azure/pull/668
examples:
  - expect: likely
    text: |
      Karpenter version: 0.7.0

      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 400: 400 Bad Request ERROR CODE: NicReservedForAnotherVM"}
  - expect: possible
    text: The network interfaces of deleted nodes are left behind in the node resource group.
  - expect: none
    text: |
      Karpenter version: 1.6.5

      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 400: 400 Bad Request ERROR CODE: NicReservedForAnotherVM"}
  - expect: none
    text: The network interface of a new node has no accelerated networking.
  - expect: none
    text: I can't delete the NIC by hand, since it has a lock.
  - expect: possible
    title: "Hundreds of NICs in the node resource group"
    text: "Most of them are unattached."
  - expect: none
    title: "Accelerated networking on the NIC"
    text: "It is off, although the size supports it."
