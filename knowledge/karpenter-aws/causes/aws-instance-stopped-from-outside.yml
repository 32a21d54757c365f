title: Something other than Karpenter stopped or terminated the instance
kind: environment
possible:
  - all:
      - regex: '(initiating delete|deleted node) from interruption message.*(StateChangeKind|instance_stopped|instance_terminated)'
      - any:
          - symptom: [node-replaced, node-never-joins]
          - words: ["node|instance", "terminate|delete", "immediately|as soon as|right after|shortly after"]
      - not: { regex: 'spot_interrupted|SpotInterruptionKind|disrupting (node|via)' }
cause: >-
  This message means that EC2 reported the instance as stopping or terminating, and Karpenter is only cleaning up
  after it.
fix: >-
  Read `StateReason` in `aws ec2 describe-instances` within the hour, and look for `StopInstances` or
  `TerminateInstances` in CloudTrail. Right after a launch, suspect a KMS key that EC2 may not use, or a compliance
  tool.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
  - https://github.com/aws/karpenter-provider-aws/issues/4935
examples:
  - expect: possible
    text: |
      Nodes are deleted as soon as they start.
      {"level":"INFO","logger":"controller","message":"initiating delete from interruption message","messageKind":"instance_terminated"}
  - expect: none
    text: |
      Nodes are deleted as soon as they start.
      {"level":"INFO","logger":"controller","message":"disrupting node(s)","reason":"empty"}
