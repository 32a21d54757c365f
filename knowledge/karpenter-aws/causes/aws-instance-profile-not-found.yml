title: EC2 finds no instance profile of that name
kind: misconfiguration
likely:
  - log: iamInstanceProfile.name is invalid
  - log: Invalid IAM Instance Profile name
  - log: Instance profile name used from EC2NodeClass status does not exist
  - log: "reason: InstanceProfileNotFound"
  - log: InstanceProfileNameInvalid
possible:
  - all:
      - field: { spec.instanceProfile: "arn:<*>" }
      - symptom: [nodeclass-not-ready, node-not-launched]
  - words: ["instanceProfile|instance profile", "arn", "not work|invalid|fail|unknown|not ready"]
  - all:
      - about: ["instance profile|instanceProfile", "not found|not exist|invalid name|deleted manually|manually deleted"]
      - symptom: [nodeclass-not-ready, node-not-launched]
overrides: [aws-nodeclass-not-ready, aws-nodeclass-validation-unknown]
cause: >-
  `spec.instanceProfile` takes the bare name of an existing instance profile, not its ARN or a role's name. With
  `spec.role`, the profile that Karpenter made has been deleted, or is so new that EC2 doesn't see it yet.
fix: >-
  Run `aws iam get-instance-profile --instance-profile-name <name>` with the value from the error, and correct the
  field or create the profile. If you have only a role, put its name in `spec.role` instead.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specinstanceprofile
  - https://github.com/aws/karpenter-provider-aws/issues/8312
  - https://github.com/aws/karpenter-provider-aws/issues/3051
examples:
  - expect: likely
    text: |
      launching nodeclaim, creating instance, with fleet error(s), InvalidParameterValue: Value (arn:aws:iam::111122223333:instance-profile/nodes) for parameter iamInstanceProfile.name is invalid. Invalid IAM Instance Profile name
  - expect: none
    text: |
      The EC2NodeClass "web" is invalid: spec.instanceProfile: Invalid value: "string": instanceProfile cannot be empty
