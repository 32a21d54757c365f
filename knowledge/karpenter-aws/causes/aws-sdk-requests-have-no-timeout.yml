title: The controller's AWS requests have no time limit
kind: bug
possible:
  - all:
      - regex: 'operation error (EC2|SQS|SSM|IAM|EKS|Pricing):.*(Signature expired|Signature not yet current|RequestExpired|StatusCode: 401.*AuthFailure)'
      - words: ["restart", "fix|resolve|recover|help|clear|work again|until"]
  - words: ["aws api call|aws call|aws request|ec2 api call|ec2 call|sdk call|sdk client|sdk request", "hang|hung|block forever|not return|no timeout|without timeout"]
unless:
  - log: ec2 api connectivity check failed
fixed: { karpenter-aws: ["1.0.13", "1.1.9", "1.2.7", "1.3.7", "1.4.3", "1.5.7", "1.6.7", "1.7.5", "1.8.7", "1.9.1", "1.10.1", "1.11.2", "1.12.2", "1.13.1", "1.14.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9320
cause: >-
  A request that AWS never answers held its worker for good. From 1.1, a very late answer could also make the SDK
  misjudge the clock, so that AWS refused the signatures of later requests.
workaround: >-
  Restart the controller. Running nodes aren't affected, but none is launched until it is back.
fix: >-
  The fixed releases give up on a request after four minutes.
ask: [controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9340
  - https://github.com/aws/karpenter-provider-aws/pull/9327
  - https://github.com/aws/karpenter-provider-aws/pull/9318
examples:
  - expect: possible
    text: |
      Karpenter version: 1.8.2

      Every call fails like this until we restart the pod.
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"listing instances, operation error EC2: DescribeInstances, https response error StatusCode: 401, api error AuthFailure"}
  - expect: none
    text: |
      Karpenter version: 1.8.2

      The helm install hangs and ends with a timeout.
