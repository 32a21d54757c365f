title: NodeOverlay copies every instance type for each NodePool
kind: bug
possible:
  - about: [nodeoverlay|node overlay, memory usage|memory use|memory consumption|memory increase|high memory|oom|oomkilled|more memory|memory leak|memory spike|ram usage]
affected: { karpenter-aws: ">=1.7.0", karpenter-azure: ">=1.7.0" }
fixed: { karpenter-aws: [1.9.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2790
cause: Applying overlays made full copies of the instance types and their offerings, which costs much memory with many NodePools and broad overlays.
workaround: Narrow the overlays' requirements, or give the controller more memory.
fix: Fixed releases copy only what an overlay changes.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2655
examples:
  - expect: possible
    text: Since we enabled NodeOverlay, the controller's memory usage is a third higher.
  - expect: none
    text: Can a NodeOverlay change an instance type's memory?
  - expect: possible
    title: Trouble since enabling NodeOverlay
    text: The controller is OOMKilled within a minute. We have forty NodePools.
