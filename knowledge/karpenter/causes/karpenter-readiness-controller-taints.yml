title: Taints of the Node Readiness Controller make Karpenter launch extra nodes
kind: bug
possible:
  - all:
      - any:
          - log: readiness.k8s.io/<*>
          - words: [node readiness controller|NodeReadinessController|NodeReadinessRule]
      - symptom: [wrong-node-launched, node-replaced]
  - about: [node readiness controller|NodeReadinessController|NodeReadinessRule|readiness.k8s.io, taint, extra|duplicate|more node|second node|another node|overprovision]
unless:
  - regex: 'startupTaints:.*readiness\.k8s\.io/'
  - field: { kind: NodePool, spec.template.spec.startupTaints.key: "readiness.k8s.io/<*>" }
fixed: { karpenter-aws: [1.13.0], karpenter-azure: [1.13.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3025
cause: Karpenter took the `readiness.k8s.io/` taints on a new node for permanent, and launched another node for the pending pods.
workaround: List those taints under the NodePool's `startupTaints`, which replaces its nodes through drift.
fix: Fixed releases treat them as temporary until the node is initialized.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3025
examples:
  - expect: possible
    text: With the Node Readiness Controller installed, Karpenter launches duplicate nodes.
  - expect: none
    text: Does Karpenter work with the Node Readiness Controller?
  - expect: none
    title: "Node replaced after expiry"
    text: |
      Nodes are replaced every day, unexpectedly.
      ```yaml
      kind: NodePool
      spec:
        template:
          spec:
            expireAfter: 24h
            startupTaints:
            - key: readiness.k8s.io/network
              effect: NoSchedule
      ```
