title: A node's `azure.json` says that it is part of a scale set
kind: bug
possible:
  - all:
      - log: azure.json
      - regex: 'vmType\W+(is |set to |as )*\W*vmss'
  - about: ["azure.json|vmType", "vmss|scale set", "vmType|standard|standalone"]
unless:
  - managed: true
fixed: { karpenter-azure: ["1.10.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1550
cause: >-
  Self-hosted Karpenter wrote `"vmType": "vmss"` to `/etc/kubernetes/azure.json`, although its nodes are single VMs.
  Programs that read that file then look for the node in a scale set.
fix: >-
  Existing nodes keep the fault until you delete their NodeClaims, which evicts their pods and deletes the VMs.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1550
examples:
  - expect: possible
    text: |
      In /etc/kubernetes/azure.json on the node:

      ```
      "vmType": "vmss",
      ```
  - expect: none
    text: |
      In /etc/kubernetes/azure.json on the node:

      ```
      "vmType": "standard",
      ```
