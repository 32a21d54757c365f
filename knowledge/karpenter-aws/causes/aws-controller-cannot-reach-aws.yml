title: The controller has no route to an AWS API
kind: environment
possible:
  - all:
      - regex: 'https://(sts|ec2|ssm|sqs|eks)\.[a-z0-9-]+\.amazonaws\.com[^ ]*:? dial tcp [0-9.]+:443: (i/o timeout|connect: (connection timed out|network is unreachable))'
      - any:
          - log: "logger: controller<*>"
          - log: ERROR controller<*>
          - log: ec2 api connectivity
          - log: "panic: <*>"
  - all:
      - symptom: controller-crashes
      - about: ["private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet"]
      - not:
          any:
            - log: "panic: <*>"
            - log: "level: ERROR"
            - log: "OOMKilled"
unless:
  - words: ["outage|occasionally|intermittently|sporadically"]
topic: "create vpc endpoint|add vpc endpoint"
cause: >-
  The name resolves, but nothing answers on port 443. In a private VPC, the endpoint for that service is missing, has
  no private DNS, or doesn't admit the controller's security group.
fix: >-
  Add interface endpoints for `ec2`, `sts`, `ssm` and `eks`, and `sqs` if you use an interruption queue, or a route
  through a NAT gateway. Behind a proxy, set `HTTPS_PROXY` and `NO_PROXY` in `controller.env`.
sources:
  - https://karpenter.sh/docs/getting-started/getting-started-with-karpenter/#private-clusters
  - https://github.com/aws/karpenter-provider-aws/issues/1157
examples:
  - expect: possible
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"fetching instance types, Post \"https://sts.eu-north-1.amazonaws.com/\": dial tcp 192.0.2.35:443: i/o timeout"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"fetching instance types, Post \"https://sts.eu-north-1.amazonaws.com/\": dial tcp: lookup sts.eu-north-1.amazonaws.com: i/o timeout"}
  - expect: possible
    title: "Karpenter pod keeps restarting in a private cluster"
    text: "There is no NAT gateway, and the log is empty."
