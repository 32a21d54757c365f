title: Karpenter expects the pod to fit its new node, but the scheduler disagrees
kind: misconfiguration
fallback: true
possible:
  - all:
      - words: ["node|nodeclaim|instance", "keep creating|keep launching|keep provisioning|keep adding|keep spinning|in loop|endless|endlessly|infinite|infinitely|over and over|again and again|repeatedly|continuously", "create|launch|provision|spin|add"]
      - words: ["pod", "pending|unschedulable|not schedule"]
      - not: { symptom: node-never-joins }
      - not: { log: failed launching nodeclaim }
      - not: { log: "launching nodeclaim, <*>" }
  - all:
      - about: [launch loop|provisioning loop|scale up loop|infinite node|endless node|create and delete node|creating and deleting node|keep creating node|keep launching node|keep creating new node|keep provisioning, pending|unschedulable]
      - not: { symptom: node-never-joins }
      - not: { log: failed launching nodeclaim }
      - not: { log: "launching nodeclaim, <*>" }
  - all:
      - about: [node that not fit|node which not fit|instance that not fit|node too small for pod|node creation loop|node creation stuck in loop|creating node in loop|pod not fit on new node|pod not fit new node]
      - not: { symptom: node-never-joins }
      - not: { log: failed launching nodeclaim }
      - not: { log: "launching nodeclaim, <*>" }
cause: Karpenter only launches nodes; the Kubernetes scheduler places the pods. If the real node differs from the planned one, the pod stays pending, the node is removed as empty, and another is launched.
fix: |-
  The pod's `FailedScheduling` event from `default-scheduler` says what differs:
  - a taint that the NodePool doesn't declare: add it to `startupTaints`;
  - too little CPU, memory or pod slots: look for kubelet settings in user data, and for DaemonSets that select labels which the NodePool doesn't declare;
  - a volume or host port conflict: mend that in the pod.
ask: [pod-events, node-description, nodepool]
sources:
  - https://karpenter.sh/docs/faq/#why-do-i-see-extra-nodes-get-launched-to-schedule-pending-pods-that-remain-empty-and-are-later-removed
  - https://github.com/aws/karpenter-provider-aws/issues/5406
examples:
  - expect: possible
    text: Karpenter keeps creating nodes in a loop, but the pod is never scheduled.
  - expect: none
    text: Karpenter keeps creating instances that never join, and the pod stays pending.
  - expect: possible
    title: Provisioning loop for one Deployment
    text: A node comes, goes, and the next one comes. The pod is Pending all along.
