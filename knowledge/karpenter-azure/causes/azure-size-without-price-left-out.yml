title: A VM size without a listed price is never launched
kind: bug
possible:
  - all:
      - symptom: node-not-launched
      - any:
          - words: [sku|size|instance type, no price|missing price|price missing|not in pricing|no pricing|without price]
          - all: [{ regex: 'Standard_L\d+a?s_v3' }, { regex: 'spain ?central' }]
  - all:
      - symptom: node-not-launched
      - version: { karpenter-azure: "<1.13.0" }
      - about: ["lsv3|lasv3", "spain central|spaincentral"]
fixed: { karpenter-azure: ["1.13.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1736
cause: >-
  Karpenter took a size for unavailable when Azure's price list had no entry for it in the region, as happened to Lsv3 and
  Lasv3 in Spain Central. Release 1.12.2 excepts those two series.
workaround: >-
  Allow another series in the NodePool.
fix: >-
  Fixed releases rank such a size last, so name it in a `karpenter.azure.com/sku-name` requirement to get it.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1736
  - https://github.com/Azure/karpenter-provider-azure/pull/1701
examples:
  - expect: possible
    text: In spaincentral, no node is launched for Standard_L8s_v3.
  - expect: none
    text: In uksouth, no node is launched for Standard_D8s_v3.
