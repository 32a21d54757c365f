title: Selected reservations are used only for the capacity type reserved
kind: misconfiguration
possible:
  - all:
      - log: "capacityReservationSelectorTerms:"
      - words: ["odcr|capacity reservation|capacity block|reservation", "not use|unused|not utilize|not consume|not launch|ignore|on-demand instead"]
      - field: { "spec.template.spec.requirements[karpenter.sh/capacity-type].values": on-demand }
      - not: { field: { "spec.template.spec.requirements[karpenter.sh/capacity-type].values": reserved } }
  - all:
      - log: "capacityReservationSelectorTerms:"
      - version: { karpenter-aws: ">=1.3.0 <1.6.0" }
      - words: ["odcr|capacity reservation|reservation", "not use|unused|not utilize|not consume|not launch|ignore"]
      - not: { regex: 'reservedCapacity\W+true' }
  - words: ["capacityReservationSelectorTerms", "on-demand instead|launch on-demand|still on-demand|not use reservation|reservation not use"]
  - all:
      - about: ["odcr|capacity reservation|capacity block|capacityReservationSelectorTerms"]
      - log: "capacityReservationSelectorTerms:"
      - field: { "spec.template.spec.requirements[karpenter.sh/capacity-type].values": on-demand }
      - not: { field: { "spec.template.spec.requirements[karpenter.sh/capacity-type].values": reserved } }
      - not: { symptom: controller-crashes }
affected: { karpenter-aws: ">=1.3.0" }
cause: >-
  A reservation isn't `on-demand` capacity to Karpenter. The NodePool and the pod must both allow `reserved`, and
  before 1.6 the feature is off by default.
fix: >-
  Add `reserved` to the `karpenter.sh/capacity-type` values of the NodePool and of any pod that selects `on-demand`.
  Before 1.6, also set `settings.featureGates.reservedCapacity=true`.
ask: [nodepool, ec2nodeclass]
sources:
  - https://karpenter.sh/docs/tasks/odcrs/#selecting-capacity-reservations
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-130
examples:
  - expect: possible
    text: |
      Karpenter version: 1.4.0

      The capacity reservation stays unused.
      ```yaml
      spec:
        capacityReservationSelectorTerms:
          - id: cr-0123456789abcdef0
      ```
  - expect: none
    text: |
      Karpenter version: 1.8.2

      Can one term select two reservations?
      ```yaml
      spec:
        capacityReservationSelectorTerms:
          - id: cr-0123456789abcdef0
      ```
