title: Nothing removes a startup taint, so the node stays uninitialized
kind: by-design
possible:
  # A node that isn't ready keeps its taints too, so the message alone proves little.
  - all:
      - log: StartupTaint "<*>" still exists
      - words: ["node|nodeclaim|instance|vm|taint", stuck|not initialize|uninitialized|not remove|not ready|not become ready]
  - words: [startup taint|startupTaints, not remove|not get removed|not clear|not go away]
  - all:
      - log: StartupTaintsExist
      - symptom: [node-never-joins, node-not-launched, node-not-removed]
      - not: { log: NodeNotReady }
  - words: ["agent-not-ready", "taint", "not remove|not get removed|not clear|not go away|stuck|remain|linger"]
  - all:
      - about: [startup taint|startupTaints, not remove|not clear|not go away|still there|still present|taint stay|taint remain|taint persist|who remove|remove manually|manually remove]
unless:
  - log: missing required startup taint
cause: Karpenter adds startup taints but leaves their removal to you, usually to a DaemonSet. Until they are gone, pods stay off the node and it isn't consolidated.
fix: Check that the agent that should remove the taint runs on the node, tolerates all its taints and expects the same key. If nothing is meant to remove it, delete it from `startupTaints` or move it to `taints`; either replaces the NodePool's nodes through drift.
ask: [nodepool, node-description]
sources:
  - https://karpenter.sh/docs/troubleshooting/#nodepool-startup-taints-are-removed
examples:
  - expect: possible
    text: |
      The NodeClaim is stuck.
      ```
      Message: StartupTaint "example.com/warming:NoSchedule" still exists
      ```
  - expect: none
    text: Can a startup taint have a value, and does its order in the list matter?
  - expect: possible
    title: Who removes startupTaints?
    text: I added one to the NodePool, and no pod has been scheduled since.
