title: The controller asks for prices in GovCloud, which has no pricing API
kind: bug
likely:
  - all:
      - log: "on-demand pricing<*>UnrecognizedClientException"
      - regex: 'us-gov-|gov ?cloud|aws-us-gov'
possible:
  - about: ["pricing|price list", "govcloud|gov cloud|us-gov-west-1|us-gov-east-1", "error|fail|invalid"]
fixed: { karpenter-aws: ["1.7.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8288
cause: >-
  The request goes to the commercial partition, which doesn't know GovCloud credentials. Karpenter carries on with the
  prices that shipped in its release.
workaround: >-
  Set `settings.isolatedVPC: true` in the Helm values, which stops the look-up.
fix: >-
  The fixed release skips the look-up in GovCloud. On-demand prices there change only when you upgrade.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/2706
  - https://github.com/aws/karpenter-provider-aws/issues/5432
examples:
  - expect: likely
    text: |
      Karpenter version: 1.3.3

      We run in us-gov-west-1.
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"updating pricing, retreiving on-demand pricing data, UnrecognizedClientException: The security token included in the request is invalid"}
  - expect: none
    text: |
      Karpenter version: 1.3.3

      Is Karpenter supported in GovCloud?
