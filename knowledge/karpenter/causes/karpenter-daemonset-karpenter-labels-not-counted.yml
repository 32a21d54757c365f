title: DaemonSets that select Karpenter's initialized or registered label aren't counted
kind: bug
possible:
  - all:
      - words: ["daemonset|daemon set"]
      - any:
          - words: ["karpenter.sh/initialized|karpenter.sh/registered", "nodeSelector|node selector|affinity|nodeAffinity|select"]
          - regex: 'key: \W?karpenter.sh/(initialized|registered)'
      - any:
          - symptom: [wrong-node-launched, node-not-launched, node-replaced]
          - words: ["overhead|not count|not consider|not account|pending|too small"]
fixed: { karpenter-aws: [1.14.0], karpenter-azure: [1.14.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2161
cause: A planned node has neither label yet, so Karpenter left no room for such a DaemonSet. The node came up too small, and further nodes were launched for the pod that no longer fitted.
workaround: Select the NodePool's nodes with `karpenter.sh/nodepool` and the operator `Exists` instead.
fix: Fixed releases count these DaemonSets.
ask: [pod-spec]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/919
  - https://github.com/kubernetes-sigs/karpenter/issues/2116
examples:
  - expect: possible
    text: Our DaemonSet has a nodeSelector on karpenter.sh/initialized. The new nodes are too small for it.
  - expect: none
    text: The label karpenter.sh/initialized never appears, and the DaemonSet is pending.
