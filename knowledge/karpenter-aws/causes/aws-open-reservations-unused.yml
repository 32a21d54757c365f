title: From 1.6, Karpenter uses only the capacity reservations that you select
kind: by-design
possible:
  - words:
      - odcr|capacity reservation
      - not use|not used|unused|not utilize|not consume|not launch into|reservation ignored|odcr ignored
  - all:
      - about: ["open odcr|open capacity reservation|open reservation|CapacityReservationPreference|capacity reservation preference"]
      - not: { words: ["drift"] }
  - all:
      - version: { karpenter-aws: ">=1.6.0" }
      - about: ["odcr|capacity reservation", "idle|empty|utilization|not match|not fill|stop using|not picked up"]
unless:
  - field: { spec.capacityReservationSelectorTerms: "<*>" }
  - log: "capacityReservationSelectorTerms:"
  - words: ["capacity-type reserved|reserved capacity type|reserved nodepool|reserved node pool"]
topic: "set capacityReservationSelectorTerms"
affected: { karpenter-aws: ">=1.3.0" }
cause: >-
  With the `ReservedCapacity` feature, on by default from 1.6, instances no longer land in `open` reservations by
  themselves. They launch as On-Demand, and the idle reservation is still billed.
fix: >-
  Select the reservations in the EC2NodeClass's `capacityReservationSelectorTerms`, and add `reserved` to the
  NodePool's `karpenter.sh/capacity-type` values, and to those of any pod that selects `on-demand`.
ask: [ec2nodeclass, nodepool]
sources:
  - https://karpenter.sh/docs/tasks/odcrs/#migrating-from-previous-versions
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-160
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.1
      Since the upgrade our open capacity reservations are no longer used.
  - expect: none
    text: |
      Karpenter version: 0.37.0
      Our targeted capacity reservations are not used.
  - expect: possible
    title: "Our open capacity reservations sit idle"
    text: "They were full until we moved to 1.6."
  - expect: none
    title: "Some capacity reservations stay unused"
    text: "The NodePool has capacity-type reserved, and fills most of them."
