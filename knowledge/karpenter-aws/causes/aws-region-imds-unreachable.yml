title: No region is set, and the controller can't reach instance metadata
kind: misconfiguration
likely:
  - log: failed to get region from metadata server
  - log: "ec2imds: GetRegion"
  - log: unable to determine region from IMDS
  - log: "Failed to call the metadata server's region API"
  - log: "panic: <*>failed to get EC2 instance identity document"
possible:
  - words: [karpenter|controller|operator, region, imds|IMDSv2|ec2imds|metadata server|instance metadata, panic|crash|fail|not work|timeout]
  - all:
      - words:
          - karpenter|controller
          - not determine region|not detect region|not discover region|not find region|not get region|not retrieve region|not determine aws region
      - words: [panic|crash|crashloopbackoff|not start]
  - all:
      - about: ["ec2imds|GetRegion"]
      - not: { words: ["workload|application|csi|credentials"] }
  - about: ["imds|IMDSv2|instance metadata", "karpenter operator|karpenter controller|karpenter pod", "region"]
  - all:
      - symptom: controller-crashes
      - about: ["imds|IMDSv2|ec2imds|instance metadata|metadata server|hop limit|AWS_REGION"]
unless:
  # Other controllers on the new nodes, which the hop limit cuts off.
  - log: unable to initialize AWS cloud
topic: "set AWS_REGION"
overrides: [aws-pod-imds-hop-limit]
cause: >-
  Without `AWS_REGION` the controller asks the instance metadata service for its region. Pods can't reach that service
  on Fargate, or on nodes whose metadata hop limit is 1.
fix: >-
  Add `{name: AWS_REGION, value: <region>}` to `controller.env` in the Helm values. On Fargate, also give the service
  account an IRSA role (the `eks.amazonaws.com/role-arn` annotation), because Pod Identity doesn't work there.
ask: [controller-log, helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5677
  - https://github.com/aws/karpenter-provider-aws/issues/8219
  - https://github.com/aws/karpenter-provider-aws/pull/8395
examples:
  - expect: likely
    text: |
      panic: unable to determine region from IMDS: operation error ec2imds: GetRegion, canceled, context deadline exceeded
  - expect: none
    text: |
      {"level":"DEBUG","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"retrieving region from IMDS"}
      {"level":"DEBUG","time":"2025-03-04T10:00:05.200Z","logger":"controller","message":"discovered region","region":"eu-north-1"}
  - expect: possible
    text: The controller crashes at start. Karpenter can't determine the region.
  - expect: possible
    title: "Karpenter crashes once IMDS is blocked"
    text: "We closed it for all pods."
