title: The pod and the DaemonSets together fit no allowed instance type
kind: misconfiguration
fallback: true
possible:
  - log: no instance type has enough resources
  - log: no instance type which met the scheduling requirements and the required offering had the required resources
unless:
  - regex: 'resources\W+[^}]*ephemeral-storage\W+\d+(Gi|G|Ti)'
cause: The `resources` in the error are the pod's requests plus those of the DaemonSets. They have to fit an instance type's allocatable resources, which are less than its nominal size.
fix: Compare each figure with the largest type that the NodePool and its limits allow, `pods` and GPUs included. Allow larger types or lower the requests, and check their units, since `m` on memory or a missing `m` on CPU is off by far.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#resource-requests
examples:
  - expect: possible
    text: 'could not schedule pod, no instance type has enough resources, requirements=kubernetes.io/arch In [amd64], resources={"cpu":"400"}'
  - expect: none
    text: "0/3 nodes are available: 3 Insufficient cpu."
