title: Sizes that support zones can't be launched outside them
kind: bug
possible:
  - words: [vm|node|sku, not launch|not provision|not create|how|want, no availability zone|without availability zone|non-zonal|nonzonal|regional vm|regional node|no infrastructure redundancy]
  - all:
      - symptom: node-not-launched
      - any:
          - log: topology.kubernetes.io/zone In [0]
          - field: { "spec.template.spec.requirements[topology.kubernetes.io/zone].values": "0" }
  - all:
      - version: { karpenter-azure: "<1.12.0" }
      - about: ["regional vm|regional node|non-zonal vm|non-zonal node|vm without zone|node without availability zone"]
      - not: { words: ["spread|skew"] }
unless:
  - words: [pv|pvc|volume|disk, non-zonal|nonzonal]
fixed: { karpenter-azure: ["1.12.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1659
cause: >-
  Karpenter offered a size without a zone only where that size had no zones at all, so asking for zone `0` matched few sizes
  or none.
workaround: >-
  Use an ordinary AKS node pool without availability zones.
fix: >-
  Require `karpenter.azure.com/placement-scope` to be `regional` in the NodePool, which replaces its zonal nodes through
  drift. Upgrade the CRDs too.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/designs/0009-regional-vm-provisioning.md
  - https://github.com/Azure/karpenter-provider-azure/issues/1002
  - https://github.com/Azure/AKS/issues/5574
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.5

      We cannot provision non-zonal nodes with this size.
  - expect: none
    text: |
      Karpenter version: 1.6.5

      We cannot provision nodes in the third availability zone.
