title: Nodes without a provider ID get a node class label
kind: bug
possible:
  - words: ["nodeclass label|node class label|ec2nodeclass label", "all node|non-karpenter|not managed|unmanaged|control plane|master"]
  - words: ["empty providerID|without providerID|no providerID|empty provider id", "label|match", nodeclaim|nodeclass]
affected: { karpenter-aws: ">=1.1.0" }
fixed: { karpenter-aws: [1.8.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2507
cause: A node with an empty `providerID` matched a NodeClaim that hadn't launched yet, and was labelled as Karpenter's.
fix: Remove the label from the nodes that got it.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2505
examples:
  - expect: possible
    text: After a restart our control plane nodes have the nodeclass label.
  - expect: none
    text: The nodeclass label is missing on a new node.
