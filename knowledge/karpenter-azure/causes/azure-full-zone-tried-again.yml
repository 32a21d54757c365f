title: Karpenter keeps trying a zone that has no capacity
kind: bug
likely:
  # Fixed releases print the zone with its region.
  - regex: 'unable to allocate resources in the selected zone \(\d\)'
possible:
  - all:
      - log: ZonalAllocationFailed
      - version: { karpenter-azure: "<0.6.1 || >=0.7.0 <0.7.2" }
  - all:
      - version: { karpenter-azure: "<0.6.1 || >=0.7.0 <0.7.2" }
      - about: ["zone", "capacity|allocation", "same zone|keep trying|keep retrying|not try another|not fall back"]
overrides: [azure-vm-size-out-of-capacity]
fixed: { karpenter-azure: ["0.6.1", "0.7.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/637
cause: >-
  Azure had no capacity for the size in that zone. Karpenter noted the zone as `2` but looked it up as `<region>-2`, so it
  never set that choice aside.
workaround: >-
  Take the size out of the NodePool for now with a `karpenter.azure.com/sku-name` `NotIn` requirement, which also replaces
  its running nodes through drift.
fix: >-
  Allow several sizes and zones, so that there is something else to try.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/637
examples:
  - expect: likely
    text: |
      "error":"launching nodeclaim, creating instance, unable to allocate resources in the selected zone (2). (will try a different zone to fulfill your request)"
  - expect: none
    text: |
      "error":"launching nodeclaim, creating instance, unable to allocate resources in the selected zone (uksouth-2). (will try a different zone to fulfill your request)"
