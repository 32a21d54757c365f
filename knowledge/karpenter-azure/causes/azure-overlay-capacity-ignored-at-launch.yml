title: A resource that a NodeOverlay adds is forgotten at launch
kind: bug
possible:
  - all:
      - any: [{ log: NodeOverlay }, { words: [node overlay|nodeoverlay] }]
      - log: all requested instance types were unavailable during launch
  - all:
      - symptom: node-not-launched
      - field: { kind: NodeOverlay, spec.capacity: "<*>" }
  - all:
      - about: ["nodeoverlay|node overlay", "capacity|extended resource|custom resource|hugepages"]
      - any:
          - symptom: node-not-launched
          - words: ["launch fail|not launch|insufficient capacity"]
affected: { karpenter-azure: ">=1.7.0" }
fixed: { karpenter-azure: ["1.12.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1660
cause: >-
  Karpenter planned with the overlay's capacity, but at launch sifted the VM sizes before it applied the overlay. No size
  had the extra resource, so the NodeClaim failed as if Azure had no capacity.
workaround: >-
  Run the pods that request that resource on an ordinary AKS node pool.
fix: >-
  The overlay needs no change.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1660
  - https://github.com/Azure/karpenter-provider-azure/issues/1443
examples:
  - expect: possible
    text: |
      Our NodeOverlay adds a device.

      ```
      creating instance, insufficient capacity, all requested instance types were unavailable during launch
      ```
  - expect: none
    text: |
      creating instance, insufficient capacity, all requested instance types were unavailable during launch
