title: The spread constraint counts a zone that the pod's NodePool can't use
kind: by-design
possible:
  - all:
      - log: unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone
      - words: [nodepool|node pool, zone|az, only|restrict|limit|single|subset]
  - all:
      - regex: 'unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone \(counts = [^=]*[a-z0-9]: ?0\b.*nodeDomains = topology.kubernetes.io/zone In'
      - not: { words: ["pvc|persistent volume|statefulset|volume"] }
  - all:
      - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew, nodepool|node pool, different zone|other nodepool|another nodepool|subset of zone|fewer zone|only two zone|only one zone|single zone|single az|two az]
      - symptom: node-not-launched
      - not: { words: [pvc|persistent volume|statefulset|volume] }
unless:
  - log: counts = , podDomains
  - log: "counts = : 0"
  - version: { karpenter-aws: "1.8.4" }
cause: Karpenter takes the zones to spread over from the pod's own requirements and from all NodePools. If the emptiest zone is one where the pod's NodePool can't launch, further replicas would break `maxSkew`.
fix: Give the pod a required node affinity on `topology.kubernetes.io/zone` with exactly the zones of its NodePool, or open that NodePool to the missing zone.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/troubleshooting/#karpenter-is-unable-to-satisfy-topology-spread-constraint
examples:
  - expect: possible
    text: |
      The third replica gets no node. Its NodePool is restricted to two zones.
      ```
      Failed to schedule pod, unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = us-east-1a: 1, us-east-1b: 1, us-east-1c: 0, podDomains = topology.kubernetes.io/zone Exists, nodeDomains = topology.kubernetes.io/zone In [us-east-1a us-east-1b]
      ```
  - expect: none
    text: |
      ```
      Failed to schedule pod, unsatisfiable topology constraint for pod anti-affinity, key=kubernetes.io/hostname
      ```
