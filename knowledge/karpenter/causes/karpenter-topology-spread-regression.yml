title: Karpenter 1.8.4 finds no domain for some topology spread constraints
kind: bug
likely:
  - all:
      - log: counts = , podDomains
      - version: { karpenter-aws: "1.8.4" }
possible:
  - all:
      - any:
          - log: unsatisfiable topology constraint
          - words: [topology spread|topologySpreadConstraints|spread constraint, "pending|unschedulable|not schedule|not get scheduled|not provision|not scale up|not launch|not create|unsatisfiable|not satisfy"]
      - version: { karpenter-aws: "1.8.4" }
  - all:
      - any:
          - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew]
          - log: "topologySpreadConstraints:"
      - any:
          - symptom: node-not-launched
          - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew, upgrade|regression|since|break]
      - version: { karpenter-aws: "1.8.4" }
affected: { karpenter-aws: ">=1.8.4" }
fixed: { karpenter-aws: [1.8.5] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2791
cause: A change to how `nodeAffinityPolicy` is handled left some spread constraints with no eligible domain, notably in a NodePool that has no node yet. The change was reverted.
workaround: Go back to 1.8.3.
fix: Your constraints can stay as they are.
ask: [karpenter-version]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2785
  - https://github.com/aws/karpenter-provider-aws/pull/8845
  - https://github.com/kubernetes-sigs/karpenter/pull/2797
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-180
  - https://github.com/kubernetes-sigs/karpenter/pull/2639
examples:
  - expect: likely
    text: |
      Karpenter version: 1.8.4

      {"level":"ERROR","message":"could not schedule pod","error":"unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = , podDomains = topology.kubernetes.io/zone Exists, nodeDomains = topology.kubernetes.io/zone Exists"}
  - expect: none
    text: |
      Karpenter version: 1.6.3

      {"level":"ERROR","message":"could not schedule pod","error":"unsatisfiable topology constraint for topology spread, key=example.com/rack (counts = , podDomains = example.com/rack Exists, nodeDomains = example.com/rack Exists"}
  - expect: possible
    title: Zone spread broke with the upgrade
    text: |
      Chart Version: 1.8.4

      It was fine last week.
