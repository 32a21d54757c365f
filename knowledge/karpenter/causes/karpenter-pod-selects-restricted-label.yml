title: The pod asks for a particular node, which Karpenter can't launch
kind: by-design
possible:
  - regex: '(ignoring pod|Failed to schedule pod), .*(label \W?kubernetes.io/hostname\W? is (restricted|not allowed)|label=kubernetes.io/hostname)'
  - log: node selector term with matchFields is not supported
cause: A selector on `kubernetes.io/hostname`, or a `matchFields` term, names an existing node. No new node can match it, so Karpenter ignores the pod.
fix: Select on labels that a NodePool provides. If the pod is meant for that one node, make room there.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#selecting-nodes
examples:
  - expect: possible
    text: '{"level":"DEBUG","message":"ignoring pod, node selector term with matchFields is not supported"}'
  - expect: none
    text: "topologyKey: kubernetes.io/hostname"
