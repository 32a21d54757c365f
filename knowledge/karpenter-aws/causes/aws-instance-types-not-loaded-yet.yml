title: Controllers start before the instance types have been loaded
kind: bug
possible:
  - regex: '(getting drift|getting instanceTypes|listing instance types|getting instance types|resolving instance types?).*no instance types (offerings )?found'
unless:
  - log: "not authorized to perform: ec2:DescribeInstanceType<*>"
fixed: { karpenter-aws: ["1.7.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8281
cause: >-
  For some seconds after a start or a change of leader, the list of instance types is empty, and whatever needs it
  logs this error and retries.
workaround: >-
  Ignore it if it stops within a minute. If it doesn't, look for a failing `DescribeInstanceTypes` or
  `DescribeInstanceTypeOfferings` call in the log.
fix: >-
  The fixed release loads the list first.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8273
examples:
  - expect: possible
    text: |
      Karpenter version: 1.3.2

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"getting drift, no instance types found"}
  - expect: none
    text: |
      Karpenter version: 1.3.2

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"getting drift, no subnets are discovered"}
