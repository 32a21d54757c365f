title: The node has much less of a resource than Karpenter expected
kind: misconfiguration
fallback: true
possible:
  - regex: 'expected \S+ of resource \S+, but found \S+ \(\d+(\.\d)?% of expected\)'
cause: Karpenter works out a node's capacity from the instance type and the node class. User data or an image that changes the disk, `maxPods` or the number of cores is invisible to it, so it plans pods that won't fit.
fix: Move the setting for the resource in the message from user data into the node class, such as its kubelet or disk fields. That replaces its nodes through drift.
ask: [nodeclaim, node-description]
sources:
  - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/nodeclaim/consistency/nodeshape.go
examples:
  - expect: possible
    text: "Warning  FailedConsistencyCheck  2m  karpenter  expected 110 of resource pods, but found 29 (26.4% of expected)"
  - expect: none
    text: "Normal  ConsistentStateFound  2m  karpenter  Status condition transitioned"
