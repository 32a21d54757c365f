title: Karpenter installs a billing extension that this cloud doesn't have
kind: bug
possible:
  - all:
      - log: creating VM AKS identifying extension
      - any: [{ log: AZURE_ENVIRONMENT_FILEPATH }, { words: [custom cloud|sovereign cloud|air gapped cloud|airgapped cloud] }]
affected: { karpenter-azure: ">=1.6.2" }
fixed: { karpenter-azure: ["1.7.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1391
cause: >-
  Karpenter added the `computeAksLinuxBilling` extension to every VM, but only the public, China and US Government clouds
  offer it.
fix: >-
  Fixed releases leave it out in other clouds, with no setting to change.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1391
examples:
  - expect: possible
    text: |
      We run in a sovereign cloud.

      ```
      creating VM AKS identifying extension "computeAksLinuxBilling" for VM "aks-web-k2p7v": RESPONSE 404
      ```
  - expect: none
    text: |
      creating VM AKS identifying extension "computeAksLinuxBilling" for VM "aks-web-k2p7v": context canceled
