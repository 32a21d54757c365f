title: The operators `Gt` and `Lt` don't work on the ephemeral OS disk size
kind: bug
possible:
  - all:
      - regex: 'sku-storage-ephemeralos-maxsize\W+(operator\W+)?(Gt|Lt|>|<)'
      - any:
          - symptom: [node-not-launched, wrong-node-launched]
          - words: [ephemeral, only|force|restrict]
      - version: { karpenter-azure: "<1.5.2" }
  - about: ["sku-storage-ephemeralos-maxsize"]
  - words: ["sku-storage-ephemeralos-maxsize", "not work|ignored|no effect|not match"]
fixed: { karpenter-azure: ["1.5.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/940
cause: >-
  The label `karpenter.azure.com/sku-storage-ephemeralos-maxsize` held a fraction, and `Gt` and `Lt` compare only whole
  numbers.
workaround: >-
  List sizes with a large enough local disk in a `karpenter.azure.com/sku-name` requirement.
fix: >-
  To get only ephemeral OS disks, require the label to be `Gt` your `osDiskSizeGB`.
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/683
  - https://github.com/Azure/karpenter-provider-azure/pull/940
examples:
  - expect: possible
    text: |
      Karpenter version: 0.7.2

      No node is launched with this:

      ```yaml
      - key: karpenter.azure.com/sku-storage-ephemeralos-maxsize
        operator: Gt
        values: ["100"]
      ```
  - expect: none
    text: |
      Karpenter version: 0.7.2

      No node is launched when the ephemeral storage request is 900Gi.
