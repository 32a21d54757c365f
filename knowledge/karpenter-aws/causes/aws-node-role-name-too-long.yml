title: The cluster's name makes the node role's name longer than IAM allows
kind: misconfiguration
likely:
  - log: "KarpenterNodeRole-<*>Member must have length less than or equal to 64"
possible:
  - words: ["role name|KarpenterNodeRole", "64 character|too long"]
cause: >-
  The getting started guide calls the role `KarpenterNodeRole-<cluster name>`, and IAM allows 64 characters.
fix: >-
  Give the role any shorter name, and use that in the EC2NodeClass, the controller's `iam:PassRole` statement and the
  cluster's access entry.
sources:
  - https://karpenter.sh/docs/troubleshooting/#karpenter-role-names-exceeding-64-character-limit
examples:
  - expect: possible
    text: |
      CloudFormation stops because the KarpenterNodeRole name is longer than 64 characters.
  - expect: none
    text: |
      A label value is too long for the NodePool.
