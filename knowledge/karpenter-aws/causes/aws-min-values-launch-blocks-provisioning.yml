title: A NodeClaim that fails minValues at launch holds up all provisioning
kind: bug
likely:
  - log: InstanceTypeFilteringFailed
  - log: Error truncating instance types based on the passed-in requirements
  - log: "creating instance, truncating instance types, validating minValues"
possible:
  - all:
      - version: { karpenter-aws: "<1.13.0" }
      - about: ["minValues", "nodeclaim", "stuck|block|stall", "capacity|ice|unavailable"]
overrides: [karpenter-min-values-not-met]
fixed: { karpenter-aws: ["1.13.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9170
cause: >-
  Capacity ran out between scheduling and launch, leaving fewer instance types than `minValues` asks for. The
  NodeClaim was retried instead of deleted, and Karpenter schedules nothing while one is unlaunched.
workaround: >-
  Delete that NodeClaim, which has no instance yet. A lower `minValues` or more instance types make it rarer.
fix: >-
  The fixed release deletes such a NodeClaim by itself.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/9142
examples:
  - expect: likely
    text: |
      Karpenter version: 1.10.0

      Reason:  InstanceTypeFilteringFailed
  - expect: none
    text: |
      Karpenter version: 1.13.0

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"insufficient capacity, truncating instance types based on the passed-in requirements"}
