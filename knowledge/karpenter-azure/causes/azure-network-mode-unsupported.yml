title: Karpenter doesn't support kubenet, Calico or pod subnets on AKS
kind: by-design
likely:
  - log: "network-plugin kubenet is invalid"
possible:
  - all:
      - any:
          - log: "--network-plugin kubenet"
          - log: "--network-policy calico"
          - log: "--pod-subnet-id"
          - field: { networkProfile.networkPlugin: kubenet }
          - field: { networkProfile.networkPolicy: calico }
          - log: "network policy: calico"
          - words: [use|run|cluster|configure, kubenet|calico|pod subnet|dynamic ip allocation]
      - any:
          - symptom: [node-never-joins, node-not-ready, pod-network-broken]
          - words: [pod, no ip|not get ip|no network]
  - words: [karpenter|nap, support|work with|compatible, kubenet|calico]
  - words: [karpenter|nap, support|work with|compatible|ignore, pod subnet|podSubnetID|dynamic ip allocation]
  - about: ["kubenet|podSubnetID|pod subnet|dynamic ip allocation|calico network policy|network policy calico"]
unless:
  - words: [not use|without|migrate from|move from, kubenet|calico]
  # Calico as a CNI of your own is another matter.
  - all: [{ words: [byo cni|byocni|own cni] }, { not: { words: [kubenet] } }]
cause: >-
  Karpenter sets nodes up for Azure CNI, as an overlay or on the node subnet, with or without Cilium. Kubenet, Calico network
  policy and dynamic IP allocation from a pod subnet are documented as unsupported.
fix: >-
  Use a cluster with Azure CNI Overlay, preferably with the Cilium dataplane, which also enforces network policies. Until then,
  scale with the cluster autoscaler on ordinary node pools.
ask: [helm-values]
sources:
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning-networking#supported-networking-configurations-for-nap
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
  - https://github.com/Azure/karpenter-provider-azure/issues/571
  - https://github.com/Azure/karpenter-provider-azure/issues/1352
examples:
  - expect: likely
    text: "panic: validating options, network-plugin kubenet is invalid. network-plugin must equal 'azure' or 'none'"
  - expect: possible
    text: Our cluster uses Calico for network policy. The new nodes are not ready, even after an hour.
  - expect: none
    text: We migrated from kubenet last year. Since Monday the new nodes are not ready for ten minutes.
  - expect: possible
    title: "Pod subnet on NAP nodes"
    text: "Their pods take addresses from the node subnet."
