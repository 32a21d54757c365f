title: Karpenter doesn't know that the region has availability zones
kind: bug
possible:
  - words: [region, treated as non-zonal|treated as nonzonal|considered non-zonal|not recognized as zonal|zones not detected]
  - all:
      - regex: 'centraluseuap|eastus2euap|chilecentral|mexicocentral|spaincentral|indonesiacentral|japanwest|newzealandnorth'
      - version: { karpenter-azure: "<1.4.0" }
      - any:
          - log: "unsatisfiable topology constraint<*>zone"
          - words: [node|vm, no zone|without zone|zone 0|non-zonal]
  - all:
      - version: { karpenter-azure: "<1.4.0" }
      - about: ["spain central|spaincentral|mexico central|mexicocentral|japan west|japanwest|new zealand north|newzealandnorth|indonesia central|chile central", "no zone|without zone|zone 0|non-zonal|zone requirement|zone spread|topology spread"]
fixed: { karpenter-azure: ["1.6.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1105
cause: >-
  Karpenter had a fixed list of regions with zones. In any other it launched every VM without a zone, so a zone requirement
  or spread couldn't be met. Release 1.4.0 added eight regions, among them Spain Central, Mexico Central and Japan West.
workaround: >-
  Run the pods that need zones on an ordinary AKS node pool.
fix: >-
  Fixed releases find this out from Azure. Existing nodes stay outside the zones until they are replaced.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1105
  - https://github.com/Azure/karpenter-provider-azure/pull/825
examples:
  - expect: possible
    text: |
      Karpenter version: 0.7.3

      In spaincentral, every node comes up without a zone.
  - expect: none
    text: |
      Karpenter version: 0.7.3

      In spaincentral, every node comes up in the first zone.
