title: No NodePool provides the label that the pod spreads over
kind: misconfiguration
possible:
  - all:
      - log: unsatisfiable topology constraint for topology spread, key=<*>counts = , podDomains
      - not: { regex: 'topology spread, key=(topology.kubernetes.io/zone|kubernetes.io/hostname|karpenter.sh/capacity-type)' }
cause: Karpenter knows the values of the zone, hostname and capacity type labels. For any other `topologyKey`, it takes them from the NodePools, and found none.
fix: Use `topology.kubernetes.io/zone` for zones. For a label of your own, list its values in a NodePool requirement with `In`, which replaces that NodePool's nodes through drift.
ask: [pod-spec, nodepool]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#topology-spread
examples:
  - expect: possible
    text: "could not schedule pod, unsatisfiable topology constraint for topology spread, key=example.com/rack (counts = , podDomains = example.com/rack Exists, nodeDomains = example.com/rack Exists"
  - expect: none
    text: "could not schedule pod, unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = , podDomains = topology.kubernetes.io/zone Exists"
