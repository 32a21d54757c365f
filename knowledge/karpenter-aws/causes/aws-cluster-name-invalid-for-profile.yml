title: An EC2NodeClass can't be deleted when the cluster's name is no valid IAM name
kind: bug
likely:
  - log: "deleting instance profile<*>instanceProfileName failed to satisfy constraint: Member must satisfy regular expression pattern"
overrides: [aws-nodeclass-deletion-waits]
fixed: { karpenter-aws: ["1.14.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9098
cause: >-
  On deletion Karpenter looks for an instance profile named after the cluster, even if it never made one. IAM refuses
  a name with a character such as `:`, so the finalizer stays.
workaround: >-
  Once no NodeClaim uses the class, remove its finalizer by hand. Any launch templates that it still has are left
  behind.
fix: >-
  The fixed release skips that look-up.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9098
examples:
  - expect: likely
    text: |
      Karpenter version: 1.11.1

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"deleting instance profile, getting instance profile, operation error IAM: GetInstanceProfile, api error ValidationError: 1 validation error detected: Value at 'instanceProfileName' failed to satisfy constraint: Member must satisfy regular expression pattern"}
  - expect: none
    text: |
      Karpenter version: 1.11.1

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"deleting instance profile, operation error IAM: DeleteInstanceProfile, api error Throttling: Rate exceeded"}
