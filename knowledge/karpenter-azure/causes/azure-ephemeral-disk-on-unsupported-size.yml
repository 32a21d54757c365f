title: Karpenter asks for an ephemeral OS disk on a size that has none
kind: bug
possible:
  - all:
      - version: { karpenter-azure: ">=1.5.2 <1.5.4" }
      - any:
          - regex: 'ephemeral.*not supported|not support.*ephemeral|NotSupported.*(ephemeral|DiffDisk)'
          - all: [{ symptom: node-not-launched }, { log: Standard_D8pls_v5 }]
  - all:
      - version: { karpenter-azure: ">=1.5.2 <1.5.4" }
      - about: ["ephemeral os|ephemeral disk"]
      - symptom: node-not-launched
affected: { karpenter-azure: ">=1.5.2" }
fixed: { karpenter-azure: ["1.5.4"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1011
cause: >-
  Releases 1.5.2 and 1.5.3 choose an ephemeral OS disk whenever a size lists a large enough cache or temporary disk, without
  checking that it supports one. Sizes such as `Standard_D8pls_v5` then fail to launch.
workaround: >-
  Leave the size out with a `karpenter.azure.com/sku-name` `NotIn` requirement.
fix: >-
  After upgrading, allow the size again. It gets a managed OS disk.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1011
examples:
  - expect: possible
    text: |
      Karpenter version: 1.5.3

      Launches fail, and Azure says that an ephemeral OS disk is not supported for the size.
  - expect: none
    text: |
      Karpenter version: 1.6.5

      Launches fail, and Azure says that an ephemeral OS disk is not supported for the size.
