title: A NodePool that allows both capacity types launches spot first
kind: by-design
possible:
  - all:
      - words: ["only spot|all spot|spot instead of on-demand|spot rather than on-demand|not launch on-demand|prefer on-demand"]
      - any:
          - regex: 'capacity-type\W+operator: \W?In\W+values:\W+(spot\W+on-demand|on-demand\W+spot)'
          - words: ["both spot and on-demand|both on-demand and spot|both capacity type"]
      - not: { words: ["fall back|fallback|insufficient capacity|unavailable|want only spot"] }
  - all:
      - about: [prefer on-demand|prioritize on-demand|on-demand first|on-demand over spot|on-demand before spot, spot]
      - not: { words: [insufficient capacity|instead of spot|cheaper|although|even though|despite] }
cause: The order of the values doesn't matter. Karpenter takes reserved capacity first, then spot, and on-demand only when those aren't available.
fix: 'Select `karpenter.sh/capacity-type: on-demand` in the pods that need it, or spread them over that label for a mix.'
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#capacity-type
  - https://karpenter.sh/docs/concepts/scheduling/#on-demandspot-ratio-split
examples:
  - expect: possible
    text: The NodePool allows both spot and on-demand, but we get only spot nodes.
  - expect: none
    text: The NodePool allows both spot and on-demand, but we get only on-demand nodes.
