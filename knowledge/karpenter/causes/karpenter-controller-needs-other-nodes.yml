title: Karpenter's own pods need nodes that Karpenter doesn't manage
kind: by-design
likely:
  - all:
      - log: configured to not run on a Karpenter provisioned node
      - words: [karpenter pod|karpenter replica|karpenter controller pod|second replica, pending|unschedulable|not schedule]
possible:
  - words: [second karpenter pod|one karpenter pod|one of karpenter pods|karpenter replica|second controller pod|one of two karpenter pods, pending|unschedulable]
  - all:
      - regex: '\bkarpenter-[a-z0-9]{6,10}-[a-z0-9]{5} 0/1 Pending'
      - any:
          - log: didn't match pod anti-affinity rules
          - log: didn't match pod topology spread constraints
      - not: { log: probe failed }
  - all:
      - regex: '\bkarpenter-[a-z0-9]{6,10}-[a-z0-9]{5} 0/1 Pending'
      - words: [karpenter pod|karpenter controller|controller pod, pending|unschedulable|not schedule]
      - not: { log: probe failed }
  - words: ["karpenter pod|karpenter controller|karpenter itself|controller pod", "not schedule|not run|pending|unschedulable", "karpenter node|karpenter managed node|node managed by karpenter|node provisioned by karpenter|own node|single node cluster|only one node"]
  - all:
      - about: [karpenter pod pending|karpenter pod stuck in pending|karpenter pod stuck pending|karpenter pod in pending|karpenter pod remain pending|karpenter pod stay pending|karpenter controller pending|controller pod pending|karpenter pod not schedule|karpenter pod unschedulable]
      - not: { log: probe failed }
      - not: { words: [fargate] }
  - about: [run karpenter|karpenter run|karpenter itself|karpenter controller|host karpenter, own node|node it manage|node that it manage|node managed by karpenter|karpenter managed node|without node group|without managed node group|without nodegroup, how|possible|chicken|why]
cause: The chart runs two replicas on separate nodes and, in current releases, in separate zones. Its affinity keeps them off Karpenter's own nodes, so Karpenter never launches a node for them.
fix: Provide two nodes in different zones outside Karpenter, such as a managed node group or system pool. On a small cluster, set the Helm value `replicas=1`, which leaves no standby.
ask: [pod-events, helm-values]
sources:
  - https://karpenter.sh/docs/troubleshooting/#unable-to-schedule-pod-due-to-insufficient-node-group-instances
examples:
  - expect: likely
    text: |
      The second Karpenter pod stays pending.
      ```
      {"level":"DEBUG","message":"ignoring pod, configured to not run on a Karpenter provisioned node via the karpenter.sh/nodepool DoesNotExist requirement"}
      ```
  - expect: none
    text: The Karpenter pod is running, but my application's pods are pending.
  - expect: possible
    title: Karpenter pod stays Pending after a fresh install
    text: The other replica runs. The cluster has one node so far.
