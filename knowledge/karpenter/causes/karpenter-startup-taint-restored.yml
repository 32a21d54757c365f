title: Karpenter puts back a startup taint that was removed before the node registered
kind: bug
possible:
  - words: ["startup taint|startupTaints|agent-not-ready", "re-add|readd|restore|reapply|re-apply|add back|put back|come back|reappear|add again"]
unless:
  # That provider has a fix of its own.
  - regex: '\b(aks|azure|AKSNodeClass)\b'
overrides: [karpenter-startup-taint-not-removed]
cause: At registration, Karpenter copies the NodeClaim's startup taints to the node. An agent that tolerates every taint can remove its own before that, and never looks again.
fix: 'Keep the agent from tolerating `karpenter.sh/unregistered`, so that it starts after registration. From 1.5, a node that joins with the label `karpenter.sh/do-not-sync-taints: "true"` is left as it is; its kubelet must then set all the taints.'
ask: [nodepool, node-description]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/1772
  - https://github.com/kubernetes-sigs/karpenter/pull/2125
examples:
  - expect: possible
    text: The CSI driver removes its startup taint, but Karpenter restores it.
  - expect: none
    text: How do I add a startup taint?
