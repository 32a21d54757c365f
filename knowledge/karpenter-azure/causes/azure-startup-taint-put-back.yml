title: Karpenter puts back a startup taint that was already removed
kind: bug
possible:
  - words: [startup taint|startupTaints|agent-not-ready, re-add|readd|reapply|re-apply|added again|added back|come back|put back|reappear]
  - all:
      - version: { karpenter-azure: "<1.6.8" }
      - log: StartupTaint "<*>" still exists
      - words: [sometimes|occasionally|intermittent|intermittently|randomly|race]
  - all:
      - version: { karpenter-azure: "<1.6.8" }
      - about: ["startup taint|startupTaints|agent-not-ready", "not remove|stuck|stay|remain", "sometimes|occasionally|intermittent|randomly|race|some nodes"]
overrides: [karpenter-startup-taint-not-removed]
fixed: { karpenter-azure: ["1.6.8"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1326
cause: >-
  On registering a node, Karpenter copied the NodeClaim's taints onto it. If the agent had been quicker and removed its
  taint already, the taint came back and stayed.
workaround: >-
  Once the agent on that node is ready, remove the taint with `kubectl taint node <node> <key>-`.
fix: >-
  New nodes carry `karpenter.sh/do-not-sync-taints`, which stops the copying. Clear stuck nodes by hand.
ask: [node-description]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1326
  - https://github.com/kubernetes-sigs/karpenter/issues/1772
examples:
  - expect: possible
    text: Our agent removes the startup taint, and a second later it is added back.
  - expect: none
    text: Which effect should the startup taint have?
