title: The EventBridge rules don't forward interruptions of capacity reservations
kind: misconfiguration
possible:
  - words: ["interruptible odcr|interruptible capacity reservation|interruptible reservation|iodcr", "not drain|not cordon|without drain|without warning|not handle|not react"]
  - all:
      - words: ["interruptible odcr|interruptible capacity reservation|interruptible reservation|iodcr"]
      - symptom: [interruption-not-handled, pods-disrupted]
unless:
  - log: Capacity Reservation interruption warning was triggered
affected: { karpenter-aws: ">=1.10.0" }
cause: >-
  The two-minute warning for an interruptible reservation has its own `detail-type`, which rules made before 1.10
  don't match.
fix: >-
  Add the rule from the CloudFormation template of 1.10 or later, with Karpenter's interruption queue as its target.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1100
  - https://karpenter.sh/docs/tasks/odcrs/#interruptible-capacity-reservations
examples:
  - expect: possible
    text: |
      Nodes in an interruptible ODCR are not drained when the capacity is taken back.
  - expect: none
    text: |
      How do I select an interruptible ODCR?
