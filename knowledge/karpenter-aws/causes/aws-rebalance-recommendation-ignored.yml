title: Karpenter doesn't act on Spot rebalance recommendations
kind: by-design
possible:
  - all:
      - words: ["rebalance recommendation|SpotRebalanceRecommendation|rebalance event", "not drain|not cordon|not replace|not react|not act|not handle|ignore|nothing happen|no action"]
      - not: { words: ["node termination handler|nth"] }
  - all:
      - about: ["rebalance recommendation|SpotRebalanceRecommendation|rebalance event|rebalance notification|capacity rebalance|spot rebalance", "drain|cordon|replace|handle|react|support|ignore|happen|act on"]
      - not: { words: ["node termination handler|nth"] }
      - not: { symptom: node-replaced }
cause: >-
  It only publishes an event for them, and drains on the two-minute interruption warning.
fix: >-
  The AWS Node Termination Handler can drain on recommendations, at the price of more churn, because Karpenter may
  launch the same type again.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
examples:
  - expect: possible
    text: |
      The node gets a SpotRebalanceRecommendation event, but Karpenter does not drain it.
  - expect: none
    text: |
      Which EventBridge rule carries a rebalance recommendation?
  - expect: possible
    title: "What happens on a rebalance recommendation?"
    text: "I see the event, and the node keeps its pods."
