title: Karpenter picks instance types too small for what runs on them
kind: misconfiguration
likely:
  - all:
      - log: "taint {node.kubernetes.io/memory-pressure: }"
      - any:
          - regex: '\bt\d[a-z]?\.nano\b'
          - words: [provision node with|launch node with|create node with|new node, memory pressure|memory-pressure]
possible:
  - words: [nano|t3.nano|t3a.nano|t4g.nano, memory pressure|memory-pressure|MemoryPressure|out of memory|oom]
  - words: [provision node with|launch node with|create node with|new node come up|new node start with|new node join with, memory pressure|memory-pressure|MemoryPressure]
  - all:
      - regex: 'type"?[:=] ?"?t\d[a-z]?\.(nano|micro)\b'
      - any: [{ log: Too many pods }, { log: MemoryPressure True }, { log: "The node was low on resource: memory" }]
  - about: ["t3.nano|t3a.nano|t4g.nano|t2.nano|nano instance", "memory|NotReady|not ready|evict|oom|too small|unusable"]
cause: >-
  Pods and DaemonSets without memory requests seem to fit anywhere, so the cheapest type wins. A nano instance has
  almost no memory left after the system's share, and is under memory pressure as soon as it starts.
fix: >-
  Give the NodePool a floor, such as the requirement `{key: karpenter.k8s.aws/instance-memory, operator: Gt, values:
  ["2047"]}`, and set memory requests on your pods. Nodes below the floor are then replaced through drift.
ask: [nodepool, node-description]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5463
  - https://karpenter.sh/docs/troubleshooting/#unspecified-resource-requests-cause-schedulingbin-pack-failures
examples:
  - expect: likely
    text: |
      Every node is a t4g.nano, and my pod stays Pending:
      Warning  FailedScheduling  12s  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }.
  - expect: none
    text: |
      After a week of uptime, a leak filled one of our r6i.4xlarge machines.
      Warning  FailedScheduling  12s  default-scheduler  0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/memory-pressure: }.
  - expect: possible
    text: Each new node starts with memory pressure and is replaced.
