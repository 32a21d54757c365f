title: The SSM parameter in amiSelectorTerms gives no AMI
kind: misconfiguration
likely:
  - log: parameter value is an invalid AMI ID
  - log: "parameter not found<*>ssmParameter"
  - log: "resolving ssm parameter<*>AccessDenied<*>"
possible:
  - all:
      - any:
          - about: ["ssmParameter|custom ssm parameter"]
          - field: { spec.amiSelectorTerms.ssmParameter: "<*>" }
      - any:
          - symptom: nodeclass-not-ready
          - log: "AMISelector did not match any AMIs"
overrides: [aws-controller-iam-denied, aws-ami-selector-no-match]
affected: { karpenter-aws: ">=1.4.0" }
cause: >-
  The parameter is missing in this region, holds something other than a bare `ami-` id, or may not be read. The
  standard controller policy covers only AWS's public parameters.
fix: >-
  Check its value with `aws ssm get-parameter --name <name>`, and allow the controller's role `ssm:GetParameter` on
  its ARN.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"parameter value is an invalid AMI ID","ssmParameter":"/images/web"}
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"discovered ssm parameter","parameter":"/images/web"}
