title: Spot interruptions are handled only through an interruption queue
kind: misconfiguration
possible:
  - words:
      - spot interruption|spot instance interruption|spot instance termination|interruption warning|interruption notice|spot termination|spot reclaim
      - not drain|not cordon|without drain|without draining|interruption not handled|not react|nothing happen
  - all:
      - words:
          - spot interruption handling|spot termination handling|interruption handling|interruption handler
          - not work|not trigger|no effect
      - not: { log: "interruptionQueue: <*>" }
      - not: { words: [queue set up|queue configured|queue exist] }
  - all:
      - log: "interruptionQueueName: <*>"
      - version: { karpenter-aws: ">=0.33.0" }
      - words: [interruption|sqs|queue, not work|not receive|not consume|not process|not handle|not poll|ignore]
  - words: [spot node|spot instance, terminate|reclaim|interrupt|disappear, without drain|without draining|without being drained|without cordon]
  - words: ["not handle spot interruption|not handle spot termination|not handle interruption"]
  - all:
      - symptom: interruption-not-handled
      - not:
          any:
            - words: ["rebalance|odcr|reservation|pdb|do-not-disrupt|queue set up|queue configured|queue exist"]
            - log: "interruptionQueue: <*>"
unless:
  - log: initiating delete from interruption message
  - log: Spot interruption warning was triggered
  - log: NonExistentQueue
topic: "set interruptionQueue|set interruption queue|configure interruption queue|set up sqs|configure sqs|configure eventbridge"
cause: >-
  Karpenter hears of an interruption only if EventBridge rules send it to the SQS queue named in
  `settings.interruptionQueue`. That setting is empty by default, and Karpenter creates neither the queue nor the rules.
fix: >-
  Create both as in the getting started guide's CloudFormation template, and set `settings.interruptionQueue`; from
  0.33, `interruptionQueueName` is ignored. Give each cluster its own queue, since Karpenter deletes the messages about
  other clusters' instances.
ask: [helm-values, controller-log]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
  - https://github.com/aws/karpenter-provider-aws/pull/2834
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0320
examples:
  - expect: possible
    text: On a spot interruption the node is not drained, it just disappears two minutes later.
  - expect: none
    text: |
      After this spot interruption the node was not drained in time.
      Warning  SpotInterrupted  2m  karpenter  Spot interruption warning was triggered
  - expect: possible
    text: When a Spot Instance interruption arrives, nothing happens until the node is gone.
  - expect: possible
    title: Interruption handling doesn't work
    text: The pods are killed along with the instance.
  - expect: possible
    title: "Spot interruptions and our pods"
    text: "The instance just vanishes. Its node is never drained beforehand."
