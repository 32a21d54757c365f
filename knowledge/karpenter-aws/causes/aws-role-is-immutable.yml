title: Before 1.7, an EC2NodeClass's role can't be changed
kind: by-design
likely:
  - log: "spec.role: Invalid value: <*>immutable field changed"
  - log: changing from 'instanceProfile' to 'role' is not supported
possible:
  - all:
      - version: { karpenter-aws: "<1.7.0" }
      - words: ["spec.role|role field|ec2nodeclass role|nodeclass role", "immutable|not change|not update|not modify"]
  - about: ["spec.role|role field|ec2nodeclass role|nodeclass role|node role", "immutable"]
cause: >-
  The CRDs of these releases refuse a new `role`, and a switch between `role` and `instanceProfile`.
fix: >-
  Upgrade the controller and the CRDs to 1.7 or later, or create a class with a new name and point the NodePools at
  it. Either way the nodes are replaced through drift when the role changes.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5291
  - https://github.com/aws/karpenter-provider-aws/pull/8249
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec.role: Invalid value: "string": immutable field changed
  - expect: none
    text: |
      The EC2NodeClass "web" is invalid: spec.role: Invalid value: "string": role cannot be empty
