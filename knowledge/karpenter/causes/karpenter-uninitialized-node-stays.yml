title: A node that never initialized is neither consolidated nor replaced
kind: by-design
fallback: true
possible:
  - all:
      - any:
          - log: node isn't initialized
          - log: KnownEphemeralTaint "<*>" still exists
      - any:
          - symptom: [node-not-removed, node-never-joins, node-not-ready]
          - words: ["node|nodeclaim", "stuck|not remove|not delete|not terminate|not replace"]
      - not: { words: [not join|not register] }
      - not: { log: Node not registered with cluster }
  - all:
      - about: [uninitialized node|node not initialize|nodeclaim not initialize|stuck initializing, not remove|not delete|not terminate|not clean|not replace|for days|forever]
      - not: { words: [not join|not register] }
cause: Once a node has registered, Karpenter waits without limit for it to initialize, and leaves it out of consolidation and drift until then.
fix: |-
  The `Initialized` condition in `kubectl describe nodeclaim NAME` says what is missing:
  - the node isn't `Ready`: look at the kubelet and the network plugin;
  - a taint still exists: look at the agent that should remove it;
  - a resource isn't registered: look at its device plugin.

  `kubectl delete nodeclaim NAME` terminates the instance, and a new one is launched if pods need it.
ask: [nodeclaim]
sources:
  - https://karpenter.sh/docs/troubleshooting/#initialization
  - https://github.com/aws/karpenter-provider-aws/issues/6803
examples:
  - expect: possible
    text: |
      An empty node is never removed.
      Normal  DisruptionBlocked  1m (x300 over 10h)  karpenter  Cannot disrupt Node: state node isn't initialized
  - expect: none
    text: |
      The tags of the volume are wrong.
      Normal  DisruptionBlocked  1m  karpenter  Cannot disrupt Node: state node isn't initialized
