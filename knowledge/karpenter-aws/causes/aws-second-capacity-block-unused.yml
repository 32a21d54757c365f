title: Only one of several capacity blocks is used
kind: bug
possible:
  - words: ["multiple capacity block|multiple ml capacity block|several capacity block|two capacity block|second capacity block|other capacity block|overlapping capacity block", "only one|only 1|only first|not use|unused|not launch|fail"]
  - all:
      - version: { karpenter-aws: ">=1.6.0 <1.8.0" }
      - about: ["capacity block", "multiple|several|two|second|overlapping", "only one|only first|not use|unused|not launch|ReservationCapacityExceeded"]
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: ["1.6.4", "1.7.2", "1.8.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8508
cause: >-
  A launch can name only one capacity block, and Karpenter chose it without checking that it had room or suited the
  pod. Once that block was full, launches failed although others were free.
workaround: >-
  Give each block its own EC2NodeClass and NodePool. Nodes in a block that their class no longer selects are replaced
  through drift.
fix: >-
  One class can then select all of the blocks.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8514
examples:
  - expect: possible
    text: |
      Karpenter version: 1.7.1

      We bought two capacity blocks for p5 instances, but only one gets nodes.
  - expect: none
    text: |
      Karpenter version: 1.7.1

      Our capacity block works well. Can two NodePools share it?
