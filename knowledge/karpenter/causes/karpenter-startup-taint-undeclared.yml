title: A temporary taint on new nodes is missing from startupTaints
kind: by-design
topic: "add startup taint|set startupTaints|add startupTaints"
possible:
  - all:
      - any:
          - log: agent-not-ready
          - words: [temporary taint|taint after boot|taint at startup]
      - words: [extra node|duplicate node|second node|unnecessary node|too many nodes|two nodes, launch|create|provision]
      - not: { log: startupTaints }
  - all:
      - regex: 'untolerated taint \{[\w./-]*(agent-not-ready|not-ready-|cni\.istio\.io/not-ready)'
      - symptom: [wrong-node-launched, node-replaced]
      - not: { log: startupTaints }
  - all:
      - words: ["extra node|duplicate node|second node|additional node|two node|2 node", "launch|create|provision", "empty|unused", "remove|delete|consolidate|terminate"]
      - not: { log: startupTaints }
      - not: { words: ["rollout|rolling update|maxSurge|drift|expire"] }
  - all:
      - about: [extra node|duplicate node|second node|two node for|2 node for|duplicate nodeclaim|two nodeclaim|twice as many node|overprovision, cilium|istio-cni|istio cni|efs csi|ebs csi, taint]
      - not: { log: startupTaints }
      - not: { words: [startup taint] }
  - all:
      - about: [duplicate node|duplicate nodeclaim|multiple node|multiple nodeclaim|two node|2 node|two nodeclaim|one more node|one extra node, for single pod|for one pod|for 1 pod|for same pod|than needed, launch|provision|create|spin up]
      - not: { log: startupTaints }
      - not: { symptom: node-never-joins }
cause: When an agent or the user data taints a new node and the NodePool doesn't declare that taint, Karpenter concludes that the pending pod can't use the node. It launches another, and later removes the spare.
fix: List the taint under `spec.template.spec.startupTaints`, with exactly the key and effect that the node gets. The change replaces the NodePool's nodes through drift.
ask: [nodepool, node-description]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#cilium-startup-taint
  - https://karpenter.sh/docs/faq/#why-do-i-see-extra-nodes-get-launched-to-schedule-pending-pods-that-remain-empty-and-are-later-removed
examples:
  - expect: possible
    text: |
      For one pending pod Karpenter launches a second node, which stays empty.
      ```
      Taints: node.cilium.io/agent-not-ready=true:NoExecute
      ```
  - expect: none
    text: |
      Karpenter launches a second node, which stays empty.
      ```yaml
      startupTaints:
        - key: node.cilium.io/agent-not-ready
          effect: NoExecute
      ```
  - expect: possible
    title: Two nodes for a single pod
    text: It began when we moved to Cilium. It puts a taint on each node for a minute.
