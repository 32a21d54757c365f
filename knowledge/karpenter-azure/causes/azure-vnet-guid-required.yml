title: Release 0.7.4 won't start on an overlay cluster without `VNET_GUID`
kind: bug
likely:
  - log: vnet-guid cannot be empty for AzureCNI clusters
possible:
  - all:
      - version: { karpenter-azure: "0.7.4" }
      - any:
          - about: ["vnet-guid|VNET_GUID"]
          - all:
              - symptom: controller-crashes
              - words: ["upgrade|update"]
              - not: { log: "panic: <*>" }
affected: { karpenter-azure: ">=0.7.4" }
fixed: { karpenter-azure: ["0.7.5"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/769
cause: >-
  Release 0.7.4 stopped looking up the virtual network's GUID and demanded it as a setting, which older Helm values lack.
workaround: >-
  Set `VNET_GUID` under `controller.env` to what `az network vnet show -g <group> -n <network> --query resourceGuid` prints.
fix: >-
  Later releases look it up again, and the setting is optional.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/769
  - https://github.com/Azure/karpenter-provider-azure/pull/675
examples:
  - expect: likely
    text: |
      panic: validating options, vnet-guid cannot be empty for AzureCNI clusters with networkPluginMode overlay
  - expect: none
    text: |
      panic: validating options, vnet-guid 1234 is malformed
