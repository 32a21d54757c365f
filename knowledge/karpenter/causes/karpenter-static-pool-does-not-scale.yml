title: A NodePool with replicas has a fixed size
kind: by-design
possible:
  - all:
      - any:
          - all:
              - field: { kind: NodePool, spec.replicas: "<*>" }
              - regex: 'kind: \W?NodePool'
              - not: { regex: 'kind: \W?(Deployment|StatefulSet)' }
          - words: [static nodepool|static node pool|static capacity|static pool]
      - any:
          - words: ["not scale up|not scale out|not scale down|not consolidate|not autoscale|not grow"]
          - words: [pod, pending|unschedulable]
          - log: no dynamic nodepools found
      - not: { words: [drift|drifted] }
cause: With `spec.replicas`, Karpenter keeps exactly that many nodes. Pending pods don't add any, and consolidation removes none; `limits.nodes` only leaves room for replacements.
fix: Change the size with `kubectl scale nodepool NAME --replicas=N`, or add a second NodePool without `replicas` for the overflow. An existing NodePool can't change between the two modes.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#specreplicas
  - https://github.com/kubernetes-sigs/karpenter/issues/2734
examples:
  - expect: possible
    text: My static NodePool doesn't scale up although pods are pending.
  - expect: none
    text: My NodePool doesn't scale up although pods are pending.
