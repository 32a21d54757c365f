title: A node drifts when its capacity reservation ends
kind: bug
possible:
  - all:
      - any:
          - log: CapacityReservationDrift
          - words: ["drift|drifted"]
      - words: ["odcr|capacity reservation|reservation", "expire|cancel|ended"]
      - not: { words: ["capacity block"] }
  - all:
      - version: { karpenter-aws: ">=1.7.0 <1.13.0" }
      - about: ["odcr|capacity reservation", "expire|cancel|ended", "replace|disrupt|recreate"]
      - not: { words: ["capacity block"] }
overrides: [karpenter-drift-replaces-nodes]
affected: { karpenter-aws: ">=1.7.0" }
fixed: { karpenter-aws: ["1.13.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9124
cause: >-
  Such a node should just be relabelled as On-Demand. The drift check read a cached description of the instance, which
  still named the reservation that the EC2NodeClass no longer listed.
workaround: >-
  Around the reservation's end, pause drift with a disruption budget of `nodes: "0"` and `reasons: [Drifted]`.
fix: >-
  The fixed release asks EC2 again before it marks the node.
ask: [nodeclaim]
sources:
  - https://karpenter.sh/docs/tasks/odcrs/#expiration
examples:
  - expect: possible
    text: |
      Karpenter version: 1.9.0

      When the ODCR expired, its nodes were marked as drifted and replaced.
  - expect: none
    text: |
      Karpenter version: 1.9.0

      When the ODCR expired, the label changed to on-demand. Is there a metric for that?
