title: For Spot, EC2 weighs the risk of interruption as well as the price
kind: by-design
possible:
  - words:
      - spot
      - choose|chose|pick|select
      - more expensive|costly|pricier|not cheapest|instead of cheaper|instead of cheapest|higher price
  - words: [spot, cheapest|lowest price|cheaper, not pick|not choose|not select|not launch]
  - words: [spot, launch|choose|chose|pick|select, huge|oversized|much larger|much bigger|instead of smaller]
  - about: ["spot", "price-capacity-optimized|allocation strategy|lowest-price"]
  - all:
      - about: ["spot", "launch|choose|pick|select|provision", "bigger instance|larger instance|expensive instance|expensive type|not cheapest|cheaper instance|cheaper type|cheaper option"]
      - not: { symptom: node-not-removed }
unless:
  - words: [on-demand|ondemand|on demand, instead of spot|more expensive|cheaper]
  - words: [consolidation|consolidate]
topic: "price-capacity-optimized|allocation strategy"
cause: >-
  Karpenter hands up to 60 fitting types to EC2 Fleet, which picks among them by the `price-capacity-optimized`
  strategy. A dearer or larger type wins when the cheap pools are nearly empty.
fix: >-
  The strategy can't be changed. Leave the types that you never want out of the NodePool's requirements, or turn on
  `settings.featureGates.spotToSpotConsolidation` so that such nodes can be replaced later.
ask: [nodepool, controller-log]
sources:
  - https://karpenter.sh/docs/faq/#how-does-karpenter-dynamically-select-instance-types
  - https://github.com/kubernetes-sigs/karpenter/issues/2137
  - https://github.com/aws/karpenter-provider-aws/issues/7573
examples:
  - expect: possible
    text: Karpenter keeps picking a more expensive spot type although a smaller one would fit.
  - expect: none
    text: Spot has become more expensive in our region. Is there a metric for the price of each node?
  - expect: possible
    title: "Odd choice of Spot instances"
    text: "Karpenter launched an r5n.4xlarge. A cheaper type would have held the pods."
  - expect: none
    title: "Spot node is not consolidated"
    text: "Karpenter could launch a cheaper instance, and the node is never consolidated."
