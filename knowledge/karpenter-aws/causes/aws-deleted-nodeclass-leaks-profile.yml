title: A deleted EC2NodeClass can leave its instance profile behind
kind: bug
possible:
  - all:
      - version: { karpenter-aws: "<1.2.0" }
      - any:
          - words: ["instance profile", "left behind|leak|orphan|not delete|not remove|not clean|remain"]
          - log: must remove roles from instance profile first
      - words: ["ec2nodeclass|nodeclass", "delete|deletion|remove"]
  - all:
      - version: { karpenter-aws: ">=0.37.0 <1.2.0" }
      - about: ["instance profile", "left behind|leftover|leak|orphan|dangling|not clean up"]
affected: { karpenter-aws: ">=0.37.0" }
fixed: { karpenter-aws: ["1.2.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7597
cause: >-
  One controller deleted the profile while another could create it again. The leftover keeps the node role from being
  deleted.
workaround: >-
  Once no instance uses it, run `aws iam remove-role-from-instance-profile` and `aws iam delete-instance-profile`.
fix: >-
  The fixed release does both jobs in one controller.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7597
examples:
  - expect: possible
    text: |
      Karpenter version: 1.0.8

      After the EC2NodeClass is deleted, its instance profile is sometimes left behind.
  - expect: none
    text: |
      Karpenter version: 1.0.8

      Which instance profile does an EC2NodeClass create?
