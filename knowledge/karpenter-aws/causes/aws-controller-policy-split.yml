title: From 1.9, the CloudFormation template creates several controller policies
kind: misconfiguration
possible:
  - regex: 'policy/KarpenterControllerPolicy-\S+ (does not exist|was not found)'
  - all:
      - version: { karpenter-aws: ">=1.9.0" }
      - words: ["KarpenterControllerPolicy", "not exist|not found|missing|deleted|removed|gone|not create"]
  - log: "Cannot exceed quota for PolicySize: 6144"
  - all:
      - version: { karpenter-aws: ">=1.9.0" }
      - about: ["KarpenterControllerPolicy"]
      - not: { regex: 'not authorized|AccessDenied|UnauthorizedOperation' }
cause: >-
  The single `KarpenterControllerPolicy-<cluster>` was split into five smaller policies with the same permissions.
fix: >-
  Attach all of the policies from the template of your version to the controller's role, in place of the old one.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-190
  - https://github.com/aws/karpenter-provider-aws/issues/7874
examples:
  - expect: possible
    text: |
      An error occurred (NoSuchEntity): Policy arn:aws:iam::111122223333:policy/KarpenterControllerPolicy-demo does not exist or is not attachable.
  - expect: none
    text: |
      Karpenter version: 1.8.2

      Which statements of the KarpenterControllerPolicy can I leave out?
