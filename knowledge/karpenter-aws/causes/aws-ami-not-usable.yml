title: The account may not launch the selected AMI, or it is gone
kind: misconfiguration
likely:
  - log: Not authorized for images
  - log: AMIAuthorizationFailure
  - log: User is not authorized for AMI used in instance launch
  - log: AMI used for instance launch either does not exist
  - regex: '(fleet error|creating instance|validating ec2:).*InvalidAMIID\.NotFound'
possible:
  - all:
      - about: ["deregistered|deregister|deleted ami|ami deleted|unshared", "ami"]
      - symptom: [node-not-launched, nodeclass-not-ready]
overrides: [aws-controller-iam-denied, aws-nodeclass-dry-run-denied]
cause: >-
  The image under the EC2NodeClass's `status.amis` was deregistered, or is no longer shared with this account.
fix: >-
  Run `aws ec2 describe-images --image-ids <id>` in the nodes' account and region. Have the image shared again, or
  select another, which replaces the class's nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8197
  - https://github.com/aws/karpenter-provider-aws/pull/8529
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), AuthFailure: Not authorized for images: [ami-0123456789abcdef0]"}
  - expect: none
    text: |
      Is an AMI that is shared from another account supported?
