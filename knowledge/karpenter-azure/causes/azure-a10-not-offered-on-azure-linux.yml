title: A10 GPU sizes are left out for Azure Linux
kind: bug
possible:
  - all:
      - symptom: node-not-launched
      - any: [{ regex: 'Standard_N[CV]\d+ad?m?s_A10_v' }, { words: [a10] }]
      - any: [{ field: { kind: AKSNodeClass, spec.imageFamily: AzureLinux } }, { words: [azurelinux|azure linux] }]
  - about: ["a10|NVadsA10", "azurelinux|azurelinux3|azure linux|mariner"]
fixed: { karpenter-azure: ["1.14.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1788
cause: >-
  Karpenter's table of GPU sizes didn't list Azure Linux for the A10 series, so it didn't offer them to such a class.
workaround: >-
  Give the GPU NodePool an AKSNodeClass with an Ubuntu `imageFamily`.
fix: >-
  Changing the family back afterwards replaces that class's nodes.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1788
examples:
  - expect: possible
    text: With Azure Linux, no node is launched for Standard_NV36ads_A10_v5.
  - expect: none
    text: With Azure Linux, no node is launched for Standard_NC24ads_A100_v4.
  - expect: possible
    title: "A10 GPUs with Azure Linux"
    text: "With the Ubuntu class the same NodePool works."
