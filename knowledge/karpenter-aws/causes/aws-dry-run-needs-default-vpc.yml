title: Karpenter 1.3.0 validates an EC2NodeClass against the default VPC
kind: bug
likely:
  - log: "RunInstances<*>VPCIdNotSpecified"
  - log: "api error VPCIdNotSpecified: No default VPC for this user"
possible:
  - all:
      - version: { karpenter-aws: "1.3.0" }
      - any:
          - words: ["default vpc"]
          - all:
              - symptom: nodeclass-not-ready
              - not: { regex: 'AuthCheckFailed|authorized|did not match' }
overrides: [aws-nodeclass-dry-run-denied]
affected: { karpenter-aws: ">=1.3.0" }
fixed: { karpenter-aws: ["1.3.1"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7844
cause: >-
  The trial launch that checks an EC2NodeClass named no subnet or security group. EC2 then assumes the default VPC, and
  fails in an account that has none.
fix: Your selectors and permissions need no change, and you don't need to create a default VPC.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/7834
examples:
  - expect: likely
    text: |
      Karpenter version: 1.3.0
      {"level":"ERROR","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","controller":"nodeclass","error":"validating ec2:RunInstances authorization, operation error EC2: RunInstances, https response error StatusCode: 400, api error VPCIdNotSpecified: No default VPC for this user."}
  - expect: none
    text: Our account has no default VPC. Does the getting started guide need one?
  - expect: possible
    title: "EC2NodeClass not ready after the upgrade"
    text: |
      Nothing else was changed.
      Chart Version: 1.3.0
