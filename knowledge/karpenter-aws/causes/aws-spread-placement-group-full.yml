title: A spread placement group holds seven instances per zone
kind: by-design
likely:
  - log: limit of instances in this spread placement group
possible:
  - about: ["spread placement group", "seven|7 instance|7 node|eighth|8th|limit|full"]
overrides: [aws-ec2-capacity-unavailable]
cause: >-
  EC2 reports this limit as missing capacity. It also stops replacements, because Karpenter launches a new node before
  it removes the old one.
fix: >-
  Allow more zones, add a second EC2NodeClass with another group, or use a partition placement group.
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specplacementgroupselector
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"with fleet error(s), InsufficientInstanceCapacity: You've reached the limit of instances in this spread placement group."}
  - expect: none
    text: |
      Does Karpenter support a spread placement group?
