title: Karpenter looks for a launch template before it creates one
kind: noise
possible:
  - all:
      - log: <*>InvalidLaunchTemplateName.NotFoundException
      - any: [{ log: cloudtrail }, { log: eventName }, { log: Client.InvalidLaunchTemplateName.NotFoundException }]
      - not: { log: fleet error(s) }
      - not: { log: creating fleet }
  - words: ["launch template", "karpenter delete|automatically deleted|deleted automatically|disappear|created and deleted"]
  - about: ["DescribeLaunchTemplates|InvalidLaunchTemplateName", "cloudtrail", "not found|not exist|NotFoundException|failed call|error"]
cause: >-
  Launch templates are made on demand and deleted when they have been unused for a while. The look-up before each
  creation shows in CloudTrail as a failed `DescribeLaunchTemplates` call.
fix: >-
  If nodes launch, nothing is wrong. Leave that error code out of your alerts for the controller's role.
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/launchtemplate/launchtemplate.go
  - https://github.com/aws/karpenter-provider-aws/issues/7941
examples:
  - expect: possible
    text: |
      CloudTrail is full of these.
      "eventName": "DescribeLaunchTemplates", "errorCode": "Client.InvalidLaunchTemplateName.NotFoundException"
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), InvalidLaunchTemplateName.NotFoundException"}
