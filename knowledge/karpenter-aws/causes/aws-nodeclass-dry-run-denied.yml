title: IAM denies the dry run that validates the EC2NodeClass
kind: environment
likely:
  - log: "isn't authorized to call ec2:<*>"
  - log: "unauthorized to call ec2:<*>"
  - log: RunInstancesAuthCheckFailed
  - log: CreateFleetAuthCheckFailed
  - log: CreateLaunchTemplateAuthCheckFailed
possible:
  - all:
      - words: [ec2nodeclass|nodeclass|node class, not ready|not become ready|validation fail]
      - words:
          - RunInstances|CreateFleet|CreateLaunchTemplate|scp|service control policy|authorization|authorisation
          - denied|deny|unauthorized|not authorized|lack|block|complain|report|error|issue
  - about: ["dry run|DryRun", "ec2nodeclass|nodeclass|validation|RunInstances", "denied|deny|unauthorized|not authorized|scp|service control policy"]
  - about: ["RunInstances validation|CreateFleet validation|RunInstances check|auth check|authorization check", "fail|not pass"]
  - about: ["scp|service control policy", "validation|ec2nodeclass|nodeclass|RunInstances"]
  - all:
      - symptom: nodeclass-not-ready
      - words: ["scp|service control policy|permissions boundary"]
unless:
  - version: { karpenter-aws: "<1.3.0" }
overrides: [aws-controller-iam-denied]
cause: >-
  Since 1.3 Karpenter tries `RunInstances`, `CreateFleet` and `CreateLaunchTemplate` itself before it calls an
  EC2NodeClass ready. A service control policy or a narrow condition can deny these trials even where real launches,
  made through `CreateFleet`, succeed.
workaround: >-
  From 1.6.2, `--set settings.disableDryRun=true` turns the check off; missing permissions then show only at launch.
fix: >-
  Find the denied call in CloudTrail and allow it for the controller's role. A rule on instance types needs 1.5 or
  later, as earlier releases try `m5.large` or `m6g.large`, and one on encrypted volumes needs 1.3.3. The result is
  cached; from 1.7, add any annotation to the EC2NodeClass to have it checked again.
ask: [ec2nodeclass, controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8190
  - https://karpenter.sh/docs/troubleshooting/#force-validation-refresh
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-160
  - https://github.com/aws/karpenter-provider-aws/pull/7882
  - https://github.com/aws/karpenter-provider-aws/pull/7939
  - https://github.com/aws/karpenter-provider-aws/pull/8408
examples:
  - expect: likely
    text: |
      Message:  Controller isn't authorized to call ec2:CreateFleet
      Reason:   CreateFleetAuthCheckFailed
      Status:   False
      Type:     ValidationSucceeded
  - expect: none
    text: |
      Message:  Awaiting AMI, Instance Profile, Security Group, and Subnet resolution
      Reason:   DependenciesNotReady
      Status:   False
      Type:     ValidationSucceeded
  - expect: possible
    title: EC2NodeClass is not ready after the upgrade
    text: It complains about RunInstances, but the role has that permission.
  - expect: possible
    title: "Our SCP and the upgrade to 1.4"
    text: "It demands a tag on RunInstances. The old release launched nodes all the same."
