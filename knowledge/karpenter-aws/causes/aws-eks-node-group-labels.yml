title: Karpenter doesn't know the labels of EKS managed node groups
kind: misconfiguration
possible:
  - regex: 'label \W*eks\.amazonaws\.com/(capacityType|nodegroup)\W* does not have known values'
  - all:
      - log: eks.amazonaws.com/capacityType
      - words: ["label|capacityType", "wrong|random|incorrect|mismatch|not match|missing"]
  - about: ["eks.amazonaws.com/capacityType|eks.amazonaws.com/nodegroup"]
overrides: [karpenter-custom-label-unknown, karpenter-exists-label-gets-random-value]
cause: >-
  To Karpenter, `eks.amazonaws.com/capacityType` and `eks.amazonaws.com/nodegroup` are custom labels. They don't steer
  the launch, and with several allowed values a node gets one at random.
fix: >-
  Select on `karpenter.sh/capacity-type` (`spot` or `on-demand`) and `karpenter.sh/nodepool`. Ignore the message for
  pods that are meant for a node group.
ask: [pod-spec, nodepool]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5521
  - https://karpenter.sh/docs/concepts/scheduling/#well-known-labels
examples:
  - expect: possible
    text: |
      Spot nodes get the wrong label, eks.amazonaws.com/capacityType=ON_DEMAND.
  - expect: none
    text: |
      Labels: eks.amazonaws.com/capacityType=ON_DEMAND
  - expect: possible
    title: "Selecting nodes by eks.amazonaws.com/capacityType"
    text: "Our charts all have this selector from the time of node groups."
