title: Karpenter skips the NodePool because it, or its EC2NodeClass, isn't ready
kind: misconfiguration
fallback: true
possible:
  - log: ignoring nodepool, not ready
  - regex: 'message"?: ?"nodePool not ready'
  - log: Awaiting AMI, Instance Profile, Security Group, and Subnet resolution
  - log: NodeClassReady=False
  - log: NodeClassReady=Unknown
  - log: NodeClassReadinessUnknown
  - log: NodeClass is in Ready=Unknown
  - words: ["ec2nodeclass not ready|nodeclass not ready|node class not ready|ec2nodeclass not become ready|nodeclass not become ready|nodepool not ready|nodepool not become ready"]
  - words: ["ec2nodeclass|nodeclass|ec2nc|nodepool", "ready false|ready state false|ready status false|ready is false|ready unknown", "state|status|stay|stuck|remain|show"]
  - words: ["ec2nodeclass stuck|nodeclass stuck|ec2nodeclass stay|ec2nodeclass remain", "not ready|notready|unknown|AwaitingReconciliation"]
  - regex: '(listing instance types|getting drift|skipping, unable to resolve instance types).*no subnets found'
  - log: "is terminating, treating as not found"
  - log: Failed resolving NodeClass
  - all:
      - symptom: nodeclass-not-ready
      - not:
          any:
            - symptom: node-never-joins
            - log: "is invalid"
unless:
  - words: ["nodeclaim not ready|node not ready|nodes not ready"]
cause: >-
  A NodePool is used only while the EC2NodeClass that it names exists and is ready. Until then the log may also say
  that no NodePools were found.
fix: |-
  Run `kubectl describe ec2nodeclass` and find the condition that isn't `True`:
  - `SubnetsReady`, `SecurityGroupsReady` or `AMIsReady`: that selector finds nothing;
  - `InstanceProfileReady` or `ValidationSucceeded`: look for an IAM error in the controller's log;
  - "Failed to detect the cluster CIDR" (AL2023): the controller can't call `eks:DescribeCluster`;
  - no conditions at all: check that the CRDs are as new as the controller;
  - no such class, or one being deleted: check the NodePool's `nodeClassRef`.
ask: [ec2nodeclass, controller-log]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#statusconditions
  - https://github.com/aws/karpenter-provider-aws/issues/7736
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0370
  - https://github.com/aws/karpenter-provider-aws/pull/7868
examples:
  - expect: possible
    text: |
      {"level":"ERROR","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"ignoring nodepool, not ready","controller":"provisioner","NodePool":{"name":"web"}}
  - expect: none
    text: "Normal  Ready  3m  karpenter  Status condition transitioned, Type: Ready, Status: False -> True, Reason: Ready"
