title: A required pod affinity or anti-affinity leaves no place for the pod
kind: by-design
possible:
  - log: unsatisfiable topology constraint for pod affinity
  - regex: 'unsatisfiable topology constraint for pod anti-affinity, key=topology.kubernetes.io/zone'
cause: Affinity needs a running pod that its selector matches, by default in the same namespace; counts of 0 mean that there is none. On the hostname, a new node can't help if that pod's node is full. Anti-affinity on the zone allows one pod in each zone, counting those of a rollout.
fix: Check the term's `labelSelector` and `namespaces`. Otherwise make it preferred, or use a wider `topologyKey` for affinity and a topology spread constraint in place of anti-affinity. That gives up the strict guarantee.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#pod-affinityanti-affinity
examples:
  - expect: possible
    text: "Failed to schedule pod, unsatisfiable topology constraint for pod affinity, key=kubernetes.io/hostname (counts = ip-10-0-1-7: 1"
  - expect: none
    text: "Failed to schedule pod, unsatisfiable topology constraint for topology spread, key=kubernetes.io/hostname"
