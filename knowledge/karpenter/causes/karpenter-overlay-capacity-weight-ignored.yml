title: A lighter NodeOverlay's capacity overwrites a heavier one's
kind: bug
possible:
  - about: [nodeoverlay|node overlay|overlay, weight, capacity|extended resource|hugepages, lower|lowest|ignore|not respect|override|overwrite|wrong]
affected: { karpenter-aws: ">=1.7.0", karpenter-azure: ">=1.7.0" }
fixed: { karpenter-aws: [1.9.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2767
cause: When two overlays set the same resource for an instance type, the one with the lower weight was applied last and won.
workaround: Make the overlays' requirements disjoint.
fix: Fixed releases keep the value of the heavier overlay.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2767
examples:
  - expect: possible
    text: The NodeOverlay with the lower weight decides the capacity.
  - expect: none
    text: The NodePool with the lower weight gets all the spot capacity.
