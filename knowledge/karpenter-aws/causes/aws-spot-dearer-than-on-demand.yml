title: A Spot instance is launched although On-Demand would be cheaper
kind: bug
possible:
  - all:
      - version: { karpenter-aws: "<1.9.0" }
      - words: ["spot", "more expensive than on-demand|cost more than on-demand|higher than on-demand|pricier than on-demand"]
  - all:
      - version: { karpenter-aws: "<1.9.0" }
      - about: ["spot", "on-demand|ondemand", "spot more expensive|spot that more expensive|spot cost more|spot price higher|spot price above|on-demand cheaper|on-demand instance cheaper|on-demand instance type cheaper"]
overrides: [aws-spot-not-cheapest]
fixed: { karpenter-aws: ["1.9.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8731
cause: >-
  Karpenter kept an instance type for a Spot launch if it beat the cheapest On-Demand price in any one zone, and EC2
  could then pick a dearer zone.
fix: >-
  The fixed release compares each zone's price. It does so only if the NodePool allows both capacity types and sets no
  `minValues`.
ask: [nodepool]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8731
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2

      Karpenter launched a spot instance that is more expensive than on-demand for a type that would fit.
  - expect: none
    text: |
      Karpenter version: 1.6.2

      On-demand is more expensive than spot, so we want to avoid it.
