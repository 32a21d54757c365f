title: Karpenter doesn't know of Savings Plans or Reserved Instances
kind: by-design
possible:
  - about: ["savings plan|committed use discount|enterprise discount|edp|negotiated price|private pricing|discounted price|our discount", "karpenter|nodepool|instance|price"]
  - about: ["reserved instance", "consider|account|aware|ignore|prefer|prioritize|purchased|bought|billing"]
  - about: ["price|pricing", "discount", "karpenter", "take into account|consider|aware|ignore"]
unless:
  - words: ["odcr|capacity reservation|NodeOverlay|node overlay"]
cause: >-
  It compares public On-Demand and Spot prices. The capacity type `reserved` means capacity reservations, not billing
  discounts.
fix: >-
  Give the covered types a NodePool with a higher `weight`, and `limits` of the size of your commitment. From 1.7, an
  alpha NodeOverlay can also adjust prices.
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#savings-plans-and-reserved-instances
examples:
  - expect: possible
    text: |
      Karpenter does not take our savings plan into account and moves to another family.
  - expect: none
    text: |
      We have a savings plan for the managed node group.
  - expect: possible
    title: "Does Karpenter know about our Savings Plan?"
    text: "It covers m6i, but we mostly get c6a."
