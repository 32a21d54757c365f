title: EC2NodeClasses with two subnets in a zone are given each other's zones
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.6.0 <1.11.0" }
      - any:
          - words: ["two subnets|2 subnets|multiple subnets|several subnets|second subnet", "same zone|same az|same availability zone|one zone|single az|per az|per zone"]
          - words: ["zone|az", "of another nodeclass|of another ec2nodeclass|from another nodeclass|from another ec2nodeclass|of other nodeclass|of other ec2nodeclass"]
      - any:
          - symptom: node-not-launched
          - words: ["wrong zone|wrong az|incorrect zone|wrong availability zone"]
      - not: { words: ["ip|address", "free|available|exhaust|run out"] }
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: ["1.11.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9023
cause: >-
  Instance types were cached under a hash of the class's zones, in which two subnets of one zone cancelled out.
  Classes that were otherwise alike then shared one list, with the zones of only one of them.
workaround: >-
  Select one subnet per zone in each class. Nodes in the other subnets are then replaced through drift.
fix: >-
  The selectors need no change.
ask: [ec2nodeclass, scheduling-error]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9023
  - https://github.com/aws/karpenter-provider-aws/issues/8909
examples:
  - expect: possible
    text: |
      Karpenter version: 1.8.2

      Each of our classes selects two subnets in the same zone. For one of them, pods stay pending.
  - expect: none
    text: |
      Karpenter version: 1.8.2

      With two subnets in the same zone, which one is used?
