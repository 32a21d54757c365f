title: EC2NodeClasses with similar selectors share one cached result
kind: bug
possible:
  - words: ["security group|subnet|ami", "of another nodeclass|of another ec2nodeclass|from another nodeclass|from another ec2nodeclass|from other nodeclass|from other ec2nodeclass|of other nodeclass|of other ec2nodeclass|from different nodeclass|from different ec2nodeclass"]
  - all:
      - any:
          - log: SecurityGroupsNotFound
          - log: SubnetsNotFound
          - log: did not match any SecurityGroups
          - log: did not match any Subnets
          - log: SecurityGroupDrift
          - log: SubnetDrift
      - words: ["ec2nodeclass|nodeclass|security group|subnet", "randomly|intermittently|flap|flip|alternate"]
  - words: ["ec2nodeclass|nodeclass", "resolve|select|pick up|status", "wrong security group|wrong subnet|incorrect security group|incorrect subnet"]
  - all:
      - version: { karpenter-aws: "<1.9.0" }
      - symptom: wrong-resource-selected
      - words: ["two ec2nodeclass|two nodeclass|multiple ec2nodeclass|multiple nodeclass|several ec2nodeclass|several nodeclass|second ec2nodeclass|another ec2nodeclass|other ec2nodeclass"]
fixed: { karpenter-aws: ["0.37.8", "1.0.12", "1.1.8", "1.2.6", "1.3.6", "1.4.2", "1.5.6", "1.6.5", "1.7.3", "1.8.2", "1.9.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/commit/2c931afcc
cause: >-
  Subnets, security groups and AMIs were cached under a hash of the selector, and different selectors could have the
  same hash, such as two tags in one term and the same tags in two terms. A class then got the result of whichever
  class was looked up first.
workaround: >-
  Select by `id`, or make the classes' selectors differ in more than how their tags are grouped.
fix: >-
  After upgrading, compare each class's `status` with what you meant. Nodes with other subnets, groups or images are
  replaced through drift.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8619
  - https://github.com/aws/karpenter-provider-aws/pull/8654
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.3

      Some nodes come up with the security groups of another EC2NodeClass.
  - expect: none
    text: |
      Karpenter version: 1.8.3

      Some nodes come up with the security groups of another EC2NodeClass.
