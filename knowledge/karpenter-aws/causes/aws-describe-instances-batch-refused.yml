title: EC2 refuses Karpenter's batched DescribeInstances calls
kind: bug
likely:
  - all:
      - log: instancesSet cannot be used with the parameter maxResults
      - not: { log: An error occurred (InvalidParameterCombination) when calling }
possible:
  - all:
      - log: DescribeInstances
      - log: <*>InvalidParameterCombination
      - not: { regex: 'fleet error|CreateFleet.*InvalidParameterCombination|RunInstances.*InvalidParameterCombination' }
  - all:
      - version: { karpenter-aws: ">=1.7.0 <1.9.0" }
      - words: ["DescribeInstances", "increase|spike|too many|excessive|throttle|rate limit"]
  - all:
      - version: { karpenter-aws: ">=1.7.0 <1.9.0" }
      - about: ["DescribeInstances", "increase|spike|too many|excessive|throttle|rate limit|cloudtrail|error"]
affected: { karpenter-aws: ">=1.7.0" }
fixed: { karpenter-aws: ["1.9.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8642
cause: >-
  The batch named instance ids together with `MaxResults`, which EC2 doesn't allow. Karpenter then asked about each
  instance separately, so nodes work, but CloudTrail shows errors and more calls.
fix: >-
  Until you upgrade, the errors can be ignored unless EC2 throttles you.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8642
examples:
  - expect: likely
    text: |
      Karpenter version: 1.8.1

      "eventName": "DescribeInstances", "errorMessage": "The parameter instancesSet cannot be used with the parameter maxResults"
  - expect: none
    text: |
      Karpenter version: 1.8.1

      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"operation error EC2: CreateLaunchTemplate, api error InvalidParameterCombination: The parameter iops is not supported for gp2 volumes."}
  - expect: none
    title: "CreateFleet fails for my AMI"
    text: |
      My policy allows DescribeInstances and CreateFleet.
      ```
      creating instance, with fleet error(s), InvalidParameterCombination: Enhanced networking with the Elastic Network Adapter (ENA) is required
      ```
