title: Requests that are set for the whole pod aren't counted
kind: bug
possible:
  - about: [pod-level resource|PodLevelResources|pod-level request]
fixed: { karpenter-aws: [1.8.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2383
cause: Older releases add up only the containers' requests, and don't read the pod's `spec.resources`.
workaround: Set the requests on the containers.
fix: Fixed releases count `spec.resources`.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2383
examples:
  - expect: possible
    text: Karpenter ignores pod-level resources and launches a tiny node.
  - expect: none
    text: Karpenter ignores the pod's resource limits.
