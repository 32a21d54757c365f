title: Karpenter removes a node when EC2 reports maintenance or a failed status check
kind: by-design
possible:
  - all:
      - any:
          - log: An unhealthy warning was triggered for the instance
          - log: detected unhealthy instance owned by cluster
          - regex: 'initiating delete from interruption message.*(scheduled_change|ScheduledChangeKind|instance_status|system_status|event_status)'
      - not: { symptom: drain-hangs }
  - about: ["maintenance event|aws maintenance|ec2 maintenance|scheduled maintenance|health event|instance retirement|scheduled reboot|scheduled change|scheduled event", "terminate|drain|delete|replace|evict|disrupt", "immediately|right away|early|unexpected|ahead|in advance|budget|days before|weeks before"]
cause: >-
  The node is drained as soon as the event arrives, however far off the maintenance is, and disruption budgets don't
  apply. From 1.12 Karpenter also polls EC2's status checks, and from 1.12.2 a failed one skips the graceful drain.
fix: >-
  The instance's events in the EC2 console show the reason. Keep data that must survive on persistent volumes, and use
  PDBs to pace a drain for maintenance.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#interruption
  - https://github.com/aws/karpenter-provider-aws/issues/8524
  - https://github.com/aws/karpenter-provider-aws/pull/9198
examples:
  - expect: possible
    text: |
      Warning  InstanceUnhealthy  3m  karpenter  An unhealthy warning was triggered for the instance
  - expect: none
    text: |
      Warning  Unhealthy  3m  kubelet  Readiness probe failed
  - expect: possible
    title: "Scheduled maintenance and disruption budgets"
    text: "AWS announced a reboot for next month, and the node was drained today."
