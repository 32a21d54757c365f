title: The Node Termination Handler and Karpenter work against each other
kind: misconfiguration
possible:
  - all:
      - any:
          - words: ["node termination handler|aws-node-termination-handler|nth"]
          - log: aws-node-termination-handler/rebalance-recommendation
      - any:
          - symptom: node-replaced
          - words: ["node|instance", "short-lived|short lived"]
  - about: ["node termination handler|aws-node-termination-handler|nth", "rebalance", "loop|again|repeatedly|same instance|churn"]
topic: "node termination handler|aws-node-termination-handler|nth"
cause: >-
  The handler drains a Spot node on a rebalance recommendation. Karpenter doesn't learn why, launches the same type
  again, and that gets the next recommendation.
fix: >-
  Use Karpenter's own interruption queue and remove the handler, or set `enableRebalanceDraining: false` in it. Set up
  the queue first, or nothing drains nodes ahead of an interruption.
sources:
  - https://karpenter.sh/docs/troubleshooting/#aws-node-termination-handler-nth-interactions
  - https://karpenter.sh/docs/faq/#should-i-use-karpenter-interruption-handling-alongside-node-termination-handler
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0190
  - https://karpenter.sh/docs/faq/#why-should-i-migrate-from-node-termination-handler
examples:
  - expect: possible
    text: |
      We also run the Node Termination Handler. Spot nodes are constantly replaced.
  - expect: none
    text: |
      Can we remove the Node Termination Handler now?
