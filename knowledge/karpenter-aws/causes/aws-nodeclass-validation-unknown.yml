title: The EC2NodeClass's trial launch fails without setting a condition
kind: misconfiguration
fallback: true
possible:
  - regex: 'validating ec2:(RunInstances|CreateFleet|CreateLaunchTemplates?) authorization'
  - all:
      - symptom: nodeclass-not-ready
      - any:
          - log: ValidationSucceeded=Unknown
          - field: { "status.conditions[ValidationSucceeded].reason": AwaitingReconciliation }
unless:
  - log: AuthCheckFailed
  - regex: '(AMIs|Subnets|SecurityGroups|InstanceProfile)Ready=(False|Unknown)'
overrides: [aws-nodeclass-not-ready]
affected: { karpenter-aws: ">=1.3.0" }
cause: >-
  Karpenter tries a launch with the class's settings before it calls the class ready. If EC2 refuses it for another
  reason than permissions, `ValidationSucceeded` stays `Unknown`.
fix: |-
  Look for `validating ec2:` in the controller's log, or for the `RunInstances` dry run in CloudTrail, and correct what EC2 names. Known reasons:
  - a `volumeSize` below the AMI's snapshot;
  - an `instanceProfile` that doesn't exist or is given as an ARN, which logs nothing;
  - before 1.11, a failure in the first subnet alone.
ask: [controller-log, ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8148
  - https://github.com/aws/karpenter-provider-aws/issues/8312
  - https://github.com/aws/karpenter-provider-aws/pull/9044
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2

      The EC2NodeClass is not ready.
      Message: ValidationSucceeded=Unknown
  - expect: none
    text: |
      Karpenter version: 1.6.2

      Normal  ValidationSucceeded  karpenter  Status condition transitioned, Type: ValidationSucceeded, Status: Unknown -> True
