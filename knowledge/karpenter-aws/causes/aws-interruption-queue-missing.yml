title: The interruption queue named in the settings doesn't exist
kind: misconfiguration
likely:
  - log: SimpleQueueService.NonExistentQueue
  - log: The specified queue does not exist
  - log: "GetQueueUrl<*>QueueDoesNotExist"
possible:
  - log: NonExistentQueue
  - words: [sqs|interruption queue|interruptionQueue, queue not exist|queue not found|queue missing|QueueNotFound, panic|crash|error|fail]
  - words:
      - sqs queue|interruption queue|interruptionQueue
      - not find queue|not find sqs queue|not find interruption queue|queue not found|queue not exist|nonexistent queue|non-existent queue
  - all:
      - log: "panic: <*>fetching queue url"
      - not: { regex: 'AccessDenied|dial tcp|timeout|credentials|InvalidAddress' }
  - all:
      - log: failed to create valid sqs provider
      - not: { regex: 'AccessDenied|dial tcp|timeout|credentials|InvalidAddress|not authorized' }
  - words: ["QueueNotFound|QueueDoesNotExist"]
  - all:
      - regex: 'interruption.?Queue\W+(value\W+)?(arn:aws|https://sqs)'
      - any:
          - symptom: [controller-crashes, interruption-not-handled]
          - words: ["sqs|queue", "error|fail"]
  - all:
      - version: { karpenter-aws: "<1.4.0" }
      - log: "samber/lo.must"
      - log: "pkg/controllers.NewControllers"
      - not: { regex: 'AccessDenied|dial tcp|timeout|credentials|not authorized' }
unless:
  - log: An error occurred (<*>) when calling the <*> operation
cause: >-
  `settings.interruptionQueue` has to be the bare name of an SQS queue in the same account and region. The guide's
  Helm command sets it to the cluster's name, whether or not such a queue was created. Before 1.4 the controller
  panics; later it logs the error and handles no interruptions.
fix: >-
  Find the queue with `aws sqs list-queues` and set its name, not its ARN or URL. To run without one, leave the
  setting empty; nodes are then not drained ahead of Spot interruptions.
ask: [controller-log, helm-values]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
  - https://github.com/kubernetes-sigs/karpenter/issues/1799
  - https://github.com/aws/karpenter-provider-aws/issues/6024
  - https://karpenter.sh/docs/faq/#why-am-i-receiving-queuenotfound-errors-when-i-set---interruption-queue
  - https://github.com/aws/karpenter-provider-aws/pull/7951
examples:
  - expect: likely
    text: |
      panic: operation error SQS: GetQueueUrl, https response error StatusCode: 400, RequestID: 00000000-0000-4000-8000-00000000000a, AWS.SimpleQueueService.NonExistentQueue: The specified queue does not exist.
  - expect: none
    text: |
      {"level":"ERROR","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"failed parsing interruption message","controller":"interruption","queue":"demo"}
  - expect: possible
    text: Karpenter can't find the SQS queue, although I see it in the console.
  - expect: possible
    text: "panic: fetching queue url, AWS.SimpleQueueService.NonExis"
