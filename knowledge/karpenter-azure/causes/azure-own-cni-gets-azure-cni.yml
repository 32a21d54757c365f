title: Nodes get Azure CNI on a cluster that brings its own CNI
kind: bug
possible:
  - all:
      - any:
          - words: [byo cni|byocni|own cni|custom cni|network plugin none]
          - log: --network-plugin none
          - regex: 'NETWORK_PLUGIN\W+(value\W+)?none\b'
      - any:
          - log: 10-azure.conflist
          - log: plugin type="azure-vnet"
          - all:
              - version: { karpenter-azure: "0.6.3 || >=0.7.3 <0.7.5" }
              - symptom: [pod-network-broken, node-not-ready]
affected: { karpenter-azure: "0.6.3 || >=0.7.3" }
fixed: { karpenter-azure: ["0.7.5"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/735
cause: >-
  Releases 0.6.3, 0.7.3 and 0.7.4 tell the node's setup script to install Azure CNI even when `NETWORK_PLUGIN` is `none`.
  Its `10-azure.conflist` then competes with your own plugin.
fix: >-
  Existing nodes keep the fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/735
examples:
  - expect: possible
    text: |
      Karpenter version: 0.7.4

      We run a BYO CNI, yet new nodes have `/etc/cni/net.d/10-azure.conflist`.
  - expect: none
    text: |
      Karpenter version: 0.7.4

      We run a BYO CNI and would like a larger default for maxPods.
