title: The scheduling error leaves out the requirements that no instance type met
kind: bug
possible:
  - all:
      - log: "no instance type <*>, requirements=, resources="
affected: { karpenter-aws: ">=1.3.0" }
fixed: { karpenter-aws: [1.3.3] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2074
cause: The empty `requirements=` is a fault of the message alone. The pod's and the NodePool's requirements were applied, and no instance type met them.
fix: Fixed releases print them. Until then, compare the pod's selectors and requests with the NodePool yourself.
ask: [nodepool, pod-spec]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2074
examples:
  - expect: possible
    text: 'could not schedule pod, incompatible with nodepool "web", no instance type met all requirements, requirements=, resources={"cpu":"1"}'
  - expect: none
    text: 'could not schedule pod, no instance type met all requirements, requirements=kubernetes.io/arch In [arm64], resources={"cpu":"1"}'
