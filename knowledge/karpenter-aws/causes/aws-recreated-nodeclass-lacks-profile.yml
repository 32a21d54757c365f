title: A recreated EC2NodeClass waits for an instance profile that was deleted
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.4.0 <1.5.0" }
      - words: ["ec2nodeclass|nodeclass", "recreate|re-create|created again|reapply|reinstall"]
      - any:
          - symptom: nodeclass-not-ready
          - log: Invalid IAM Instance Profile name
  - all:
      - version: { karpenter-aws: ">=1.4.0 <1.5.0" }
      - about: ["ec2nodeclass|nodeclass|node class|ec2nc", "recreate|re-create|created again|reapply|reinstall", "instance profile"]
overrides: [aws-nodeclass-validation-unknown, aws-instance-profile-not-found]
affected: { karpenter-aws: ">=1.4.0" }
fixed: { karpenter-aws: ["1.5.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8074
cause: >-
  Deleting a class deleted its instance profile but left it in the controller's cache. A new class of the same name
  got no profile, and its validation stayed `Unknown`.
workaround: >-
  Restart the controller to empty the cache. No node is launched until it is back.
fix: >-
  The class needs no change.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8074
examples:
  - expect: possible
    text: |
      Karpenter version: 1.4.0

      After we recreated the EC2NodeClass, the EC2NodeClass is not ready any more.
  - expect: none
    text: |
      Karpenter version: 1.4.0

      We recreated the EC2NodeClass and all nodes were replaced.
