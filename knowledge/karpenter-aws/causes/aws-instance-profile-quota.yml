title: Instance profiles that Karpenter made have used up the account's quota
kind: environment
likely:
  - log: "creating instance profile<*>Cannot exceed quota for InstanceProfilesPerAccount"
possible:
  - words: ["karpenter", "hundreds of instance profile|thousands of instance profile|hundreds of InstanceProfiles|leak instance profile|instance profile leak|too many instance profile"]
  - about: ["instance profile|InstanceProfiles", "quota|1000|hundreds|thousands|pile up"]
cause: >-
  IAM allows an account 1,000 instance profiles by default. From 1.7 each attempt to set one up uses a new name, so a
  class that keeps failing leaves many behind if the controller may not list and delete them.
fix: >-
  Correct the first error that the class logs, and allow the controller `iam:ListInstanceProfiles` and
  `iam:DeleteInstanceProfile`. `aws iam list-instance-profiles --path-prefix /karpenter/` shows what it made; delete
  only those that no class and no instance uses.
ask: [controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8838
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/controllers/nodeclass/instanceprofile.go
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance profile, operation error IAM: CreateInstanceProfile, https response error StatusCode: 409, LimitExceeded: Cannot exceed quota for InstanceProfilesPerAccount: 1000"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance profile, operation error IAM: CreateInstanceProfile, api error Throttling: Rate exceeded"}
