title: A NodePool on a Cilium cluster needs Cilium's label and startup taint
kind: misconfiguration
topic: "set startupTaints|add startup taint|add ebpf-dataplane"
possible:
  - all:
      - any:
          - log: node.cilium.io/agent-not-ready
          - log: "--network-dataplane cilium"
          - words: [cilium]
      - any:
          - words: [extra node|duplicate node|second node|unnecessary node|too many nodes|two nodes, launch|create|provision]
          - words: [node, too small]
          - all: [{ symptom: wrong-node-launched }, { log: "untolerated taint {node.cilium.io/agent-not-ready<*>" }]
          - words: [daemonset|cilium, overhead, not count|not account|not include|ignore]
      - not: { all: [{ log: startupTaints }, { log: kubernetes.azure.com/ebpf-dataplane }] }
  - all:
      - about: ["cilium|ebpf-dataplane", "daemonset overhead|daemonset resources|daemonset requests|overprovision|over-provision|extra node|duplicate node|duplicate nodeclaim|two nodeclaim"]
      - not:
          all:
            - log: "startupTaints"
            - log: "kubernetes.azure.com/ebpf-dataplane"
overrides: [karpenter-startup-taint-undeclared]
cause: >-
  Karpenter plans a node from its NodePool alone. Without the label it leaves no room for Cilium's DaemonSet, and without the
  startup taint it launches a second node while Cilium starts. Only the default NodePools of Node Auto Provisioning get both
  automatically.
fix: >-
  In the NodePool's template, add the label `kubernetes.azure.com/ebpf-dataplane: cilium` and, under `startupTaints`,
  `{key: node.cilium.io/agent-not-ready, value: "true", effect: NoExecute}`. The change replaces the NodePool's nodes through drift.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#create-nodepool
  - https://github.com/Azure/karpenter-provider-azure/issues/1442
  - https://github.com/Azure/karpenter-provider-azure/pull/508
examples:
  - expect: possible
    text: The cluster runs Cilium. For a single pending pod, our own NodePool launches two nodes and removes one later.
  - expect: none
    text: |
      The cluster runs Cilium. For a single pending pod, our own NodePool launches two nodes.

      ```yaml
      template:
        metadata:
          labels:
            kubernetes.azure.com/ebpf-dataplane: cilium
        spec:
          startupTaints:
            - { key: node.cilium.io/agent-not-ready, value: "true", effect: NoExecute }
      ```
