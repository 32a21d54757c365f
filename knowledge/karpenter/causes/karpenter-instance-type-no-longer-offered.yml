title: A node drifts when its instance type or offering leaves the provider's list
kind: by-design
possible:
  - all:
      - log: InstanceTypeNotFound
      - words: [drift|drifted|InstanceTypeNotFound]
      - not: { words: [not drift|drift not happen] }
  - regex: '(Unconsolidatable|DisruptionBlocked).*Instance Type \S+ not found'
cause: Karpenter looks for the node's instance type, in its zone and capacity type, among those of its NodePool and node class. It fails if the node class no longer covers that zone or type, or if the provider's list came back incomplete.
fix: Check for a recent change to the node class's subnets or image, and for errors in listing instance types in the controller's log.
ask: [nodeclaim, controller-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/nodeclaim/disruption/drift.go
examples:
  - expect: possible
    text: Our nodes are drifted with the reason InstanceTypeNotFound.
  - expect: none
    text: Our nodes are drifted with the reason AMIDrift.
  - expect: none
    title: "Drift never happens"
    text: |
      Changing the AMI does not drift the nodes. I read the code around InstanceTypeNotFound, and the AMI check comes later.
