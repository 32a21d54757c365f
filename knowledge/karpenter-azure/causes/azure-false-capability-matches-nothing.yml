title: A requirement for `false` on a size's capability matches nothing
kind: bug
possible:
  - all:
      - symptom: node-not-launched
      - regex: '(sku-networking-accelerated|sku-storage-premium-capable)\W+(operator\W+)?(In\W+)?(values\W+)?false'
  - all:
      - version: { karpenter-azure: "<1.5.0" }
      - about: ["sku-networking-accelerated|sku-storage-premium-capable", "false"]
fixed: { karpenter-azure: ["1.5.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/912
cause: >-
  Sizes without accelerated networking or premium storage had no such label at all, rather than the value `false`.
workaround: >-
  Use the operator `DoesNotExist` for that label.
fix: >-
  After upgrading, use the value `false`, because `DoesNotExist` then matches nothing.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/912
examples:
  - expect: possible
    text: |
      No node is launched with this:

      ```yaml
      - key: karpenter.azure.com/sku-networking-accelerated
        operator: In
        values: ["false"]
      ```
  - expect: none
    text: |
      No node is launched with this:

      ```yaml
      - key: karpenter.azure.com/sku-networking-accelerated
        operator: In
        values: ["true"]
      ```
