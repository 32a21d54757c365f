title: Nodes are launched into a capacity block that is being drained
kind: bug
possible:
  - all:
      - version: { karpenter-aws: "1.6.0 || 1.6.1" }
      - any:
          - words: ["capacity block", "expire|expiration|end", "launch|relaunch|create|provision"]
          - log: initiating delete for capacity block expiration
  - all:
      - version: { karpenter-aws: "1.6.0 || 1.6.1" }
      - about: ["capacity block", "expire|expiration|expiry"]
overrides: [aws-capacity-block-ends]
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: ["1.6.2", "1.7.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8362
cause: >-
  Karpenter drains a block's nodes shortly before it ends, but still counted the block as available, and so tried to
  put the replacements there.
workaround: >-
  Take the block out of `capacityReservationSelectorTerms` before it ends. Its nodes are then replaced through drift.
fix: >-
  The fixed releases stop offering a block once it is `expiring`.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8362
  - https://karpenter.sh/docs/tasks/odcrs/#capacity-blocks
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.1

      Just before the capacity block expires, Karpenter keeps launching new nodes into it.
  - expect: none
    text: |
      Karpenter version: 1.6.1

      How do I select a capacity block by its tags?
