title: The AWS account may launch only Free Tier instance types
kind: environment
likely:
  - log: not eligible for Free Tier
  - log: FreeTierIneligible
possible:
  - all:
      - words: ["free tier|free plan"]
      - any:
          - symptom: node-not-launched
          - words: ["free tier|free plan", "not launch|not provision|not create|not eligible"]
cause: >-
  EC2 refuses every other type in this account, and Karpenter doesn't know which are eligible.
fix: >-
  Move the account to a paid plan, or limit the NodePool's `node.kubernetes.io/instance-type` to what `aws ec2
  describe-instance-types --filters Name=free-tier-eligible,Values=true` lists.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9004
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), InvalidParameterCombination: The specified instance type is not eligible for Free Tier."}
  - expect: none
    text: |
      Can I try Karpenter on the Free Tier?
