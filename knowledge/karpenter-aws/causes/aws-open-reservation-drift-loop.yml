title: Nodes that land in an open capacity reservation are marked as drifted
kind: bug
likely:
  - all:
      - log: CapacityReservationDrift
      # Keeps a report without a version from counting as possible.
      - regex: '\b1\.3\.[01]\b'
      - version: { karpenter-aws: "1.3.0 || 1.3.1" }
possible:
  - all:
      - version: { karpenter-aws: "1.3.0 || 1.3.1" }
      - words: ["drift|drifted"]
      - words: ["odcr|capacity reservation|reservedCapacity"]
  - all:
      - regex: 'reservedCapacity\W+false'
      - words: ["drift|drifted", "capacity reservation|odcr|ReservedCapacity"]
  - all:
      - version: { karpenter-aws: "1.3.0 || 1.3.1" }
      - symptom: node-replaced
      - words: ["odcr|capacity reservation"]
overrides: [karpenter-drift-replaces-nodes]
affected: { karpenter-aws: ">=1.3.0 <1.4.0" }
fixed: { karpenter-aws: ["1.3.2"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7867
cause: >-
  Even with the `ReservedCapacity` feature off, Karpenter noted the reservation that EC2 had put an instance in. No
  EC2NodeClass selected it, so the node drifted, and its replacement could land there too.
workaround: >-
  Pause drift with a disruption budget of `nodes: "0"` and `reasons: [Drifted]`. That also holds back AMI updates.
fix: >-
  Your reservations and manifests need no change.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/7866
examples:
  - expect: likely
    text: |
      Karpenter version: 1.3.1

      {"level":"DEBUG","logger":"controller","message":"marking drifted","reason":"CapacityReservationDrift"}
  - expect: none
    text: |
      Karpenter version: 1.6.1

      {"level":"DEBUG","logger":"controller","message":"marking drifted","reason":"CapacityReservationDrift"}
