title: The EC2NodeClass validation retries hard when EC2 throttles it
kind: bug
likely:
  - log: "validating ec2:<*> authorization<*>RequestLimitExceeded"
possible:
  - all:
      - version: { karpenter-aws: ">=1.3.0 <1.3.3" }
      - about: ["throttle|rate limit|RequestLimitExceeded", "RunInstances|CreateFleet|CreateLaunchTemplate|dry run|validation"]
overrides: [aws-ec2-api-throttled, aws-nodeclass-validation-unknown]
affected: { karpenter-aws: ">=1.3.0" }
fixed: { karpenter-aws: ["1.3.3", "1.4.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7892
cause: >-
  The trial calls that check each class count against the account's EC2 rate limits. When throttled, they were retried
  at once and logged as errors.
fix: >-
  The fixed releases repeat the check less often and back off quietly.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/7891
  - https://github.com/aws/karpenter-provider-aws/pull/7803
examples:
  - expect: likely
    text: |
      Karpenter version: 1.3.2

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"validating ec2:RunInstances authorization, operation error EC2: RunInstances, exceeded maximum number of attempts, 3, https response error StatusCode: 503, api error RequestLimitExceeded: Request limit exceeded."}
  - expect: none
    text: |
      Karpenter version: 1.3.2

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, operation error EC2: CreateFleet, api error RequestLimitExceeded: Request limit exceeded."}
