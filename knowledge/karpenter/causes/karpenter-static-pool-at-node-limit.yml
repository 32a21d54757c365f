title: A static NodePool needs room under limits.nodes to replace a node
kind: by-design
likely:
  - log: nodepool node limit reached
possible:
  - all:
      - any:
          - all:
              - field: { kind: NodePool, spec.replicas: "<*>", spec.limits.nodes: "<*>" }
          - words: [static nodepool|static node pool|static capacity|StaticCapacity|static pool]
      - words: ["drift|drifted", "not replace|block|stuck|deadlock|not happen|not work|not rotate"]
  - all:
      - about: [static nodepool|static node pool|static capacity|StaticCapacity|static pool, drift|drifted|new ami|new image, limit|limits.nodes]
      - not: { symptom: controller-crashes }
unless:
  - regex: 'prevents pod evictions|has \W*karpenter\.sh/do-not-disrupt'
overrides: [karpenter-node-limit-overshoots]
cause: Karpenter launches the replacement before it removes a drifted node, and never goes past `limits.nodes`. If that limit is no higher than `replicas`, nothing is replaced. Nodes that are still being deleted count too.
fix: Set `limits.nodes` above `replicas`, by as many nodes as may be replaced at once. If there is no capacity for one more, delete a NodeClaim by hand, which drains its node before the replacement exists.
ask: [nodepool]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8873
  - https://karpenter.sh/docs/concepts/nodepools/#speclimits
examples:
  - expect: possible
    text: In our static NodePool the drifted nodes are never replaced.
  - expect: none
    text: In our NodePool the drifted nodes are never replaced.
  - expect: none
    title: "Static NodePool drift blocked by PDB"
    text: |
      Our static NodePool has a drifted node that is stuck.
      ```
      DisruptionBlocked  Pdb "default/web" prevents pod evictions
      ```
