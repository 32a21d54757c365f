title: EC2 is throttling the account's API requests
kind: environment
possible:
  - regex: '(operation error EC2|creating fleet|fleet error\(s\)|describing|creating launch template).*RequestLimitExceeded'
  - log: "Error creating fleet request: Request limit exceeded"
  - words: ["ec2 api|aws api|CreateFleet|CreateLaunchTemplate|DescribeLaunchTemplates|CreateTags", "throttle|rate limited|RequestLimitExceeded"]
  - about: ["RequestLimitExceeded|request limit exceeded"]
cause: >-
  EC2's request limits are shared by everything in the account and region. Karpenter retries, so launches are late but
  not lost.
fix: >-
  Find the busiest caller in CloudTrail. If it is Karpenter, look for NodeClaims that fail and are retried in a loop;
  with many EC2NodeClasses, `settings.disableDryRun=true` (1.6.2 and later) saves calls but skips their permission
  check. AWS Support can raise the limits.
ask: [controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/errors/errors.go
  - https://github.com/kubernetes-sigs/karpenter/issues/2360
examples:
  - expect: possible
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, creating fleet request, operation error EC2: CreateFleet, exceeded maximum number of attempts, 3, api error RequestLimitExceeded: Request limit exceeded."}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"all available instance types exceed limits for nodepool"}
