title: Nodes lack the label that marks them as Azure CNI Overlay nodes
kind: bug
possible:
  - words: [azure-cni-overlay|kubernetes.azure.com/azure-cni-overlay, label, missing|lack|absent|not set|not have label|not have azure-cni-overlay]
  - all:
      - version: { karpenter-azure: "<0.6.3 || >=0.7.0 <0.7.3" }
      - any: [{ symptom: pod-network-broken }, { words: [pod, containercreating] }]
      - words: [overlay]
fixed: { karpenter-azure: ["0.6.3", "0.7.3"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/697
cause: >-
  Karpenter didn't set `kubernetes.azure.com/azure-cni-overlay=true`. Since May 2025, an update of the cluster takes such
  nodes for part of a CNI migration and runs the wrong CNI DaemonSet there, so new pods stay in ContainerCreating.
workaround: >-
  On an overlay cluster, run `kubectl label node <node> kubernetes.azure.com/azure-cni-overlay=true` for each of Karpenter's
  nodes.
fix: >-
  Only new nodes get the label, so add it by hand to those that you keep.
ask: [node-description]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/763
  - https://github.com/Azure/karpenter-provider-azure/pull/714
examples:
  - expect: possible
    text: |
      Karpenter version: 0.7.0

      We use the overlay network. Since a cluster update, pods stay in ContainerCreating on the new nodes.
  - expect: none
    text: |
      Karpenter version: 1.6.5

      We use the overlay network. Pods stay in ContainerCreating while their disk attaches.
