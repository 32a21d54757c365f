title: Karpenter doesn't add or enlarge nodes for DaemonSet pods
kind: by-design
topic: "set priorityClassName|set priority class|set priorityclass"
possible:
  - words: [daemonset|daemon set, pending|unschedulable|not schedule|not fit, insufficient|not enough|no room|no space|full|existing node]
  - words: [new daemonset|additional daemonset|add daemonset, not scale|not resize|not replace|not provision]
  - all:
      - words: [daemonset pod|daemon set pod, pending|unschedulable|not schedule]
      - any:
          - log: Insufficient cpu
          - log: Insufficient memory
          - log: Too many pods
  - words: ["daemonset|daemon set", "pending|unschedulable", "not provision|not launch|not scale up|not replace|not resize|no new node|larger node|bigger node"]
  - all:
      - log: "Controlled By: DaemonSet/<*>"
      - log: "Status: Pending"
      - regex: 'Insufficient (cpu|memory)|Too many pods'
  - all:
      - about: [daemonset|daemon set, daemonset pending|daemonset pod pending|daemonset pod stuck|daemonset stuck|daemonset pod remain pending|daemonset pod stay pending|daemonset pod in pending|daemonset not schedule|daemonset pod not schedule|pending daemonset|daemonset unschedulable|daemonset not fit|room for daemonset|space for daemonset]
      - not: { words: [taint|toleration|initialized|hostPort|fargate] }
  - all:
      - about: [new daemonset|add daemonset|additional daemonset|daemonset added, existing node|running node|resize|larger node|bigger node|full]
  - all:
      - about: [daemonset|daemon set, pending|unschedulable|not schedule|not start|not fit, insufficient cpu|insufficient memory|too many pods|enough resource|enough room|enough capacity|node full|max pods]
      - not: { words: [overhead calculation|overestimate] }
unless:
  - regex: 'priorityClassName: \W?system-node-critical'
cause: >-
  A DaemonSet pod belongs to one node, so a new node wouldn't help it. Karpenter sizes a node for the DaemonSets that
  exist at launch, but doesn't hold that room: other pods can take it first, and a DaemonSet that is added or enlarged
  later may not fit.
fix: Give the DaemonSet a high `priorityClassName`. It then evicts pods of lower priority to make room, and Karpenter launches nodes for those.
ask: [pod-events, pod-spec]
sources:
  - https://karpenter.sh/docs/faq/#when-deploying-an-additional-daemonset-to-my-cluster-why-does-karpenter-not-scale-up-my-nodes-to-support-the-extra-daemonset
examples:
  - expect: possible
    text: The pods of our new logging DaemonSet stay pending because the nodes have insufficient CPU.
  - expect: none
    text: Our DaemonSet crashes on arm64 nodes, and its pods restart every minute.
  - expect: possible
    text: |
      One DaemonSet pod stays pending.
      ```
      0/9 nodes are available: 1 Insufficient memory, 8 node(s) didn't match Pod's node affinity/selector.
      ```
  - expect: possible
    title: DaemonSet pods stuck on three of our nodes
    text: We rolled out a log shipper yesterday, and Karpenter does nothing about them.
  - expect: none
    title: DaemonSet pods are Pending on Fargate
    text: They show up once for each Fargate node.
