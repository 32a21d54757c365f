title: A zone with no name distorts the topology spread
kind: bug
likely:
  - all:
      - any:
          - log: "counts = : 0,"
          - regex: 'counts = [^=]*, : 0,'
      - any:
          - log: unsatisfiable topology constraint
          - log: topology.kubernetes.io/zone
          - log: topologySpreadConstraints
          - log: topology spread
possible:
  - log: "counts = : 0,"
  - words: [spread|skew|topologySpreadConstraints, empty zone|empty domain|blank zone|nameless|unnamed zone|empty string]
  - all:
      - words: [topology spread|zone spread|topologySpreadConstraints]
      - any: [{ symptom: node-not-launched }, { words: [pending|unschedulable] }]
      - words: [node without zone|node with no zone|empty zone label|zone label empty|zone label blank]
  - log: "unsatisfiable topology constraint<*>counts = map[:0 <*>"
  - all:
      - version: { karpenter-azure: "<1.12.0" }
      - symptom: node-not-launched
      - about: ["topology spread|zone spread|topologySpreadConstraints|spread constraint", "zone"]
      - log: "unsatisfiable topology constraint"
      - not: { regex: 'counts ?= ?\S*\w' }
fixed: { karpenter-azure: ["1.12.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1615
cause: >-
  VM sizes without availability zones were given the zone `""`. It counts as a zone that holds no pods, so every real zone
  looks over `maxSkew` and the pod stays Pending.
workaround: >-
  List your real zones in a `topology.kubernetes.io/zone` requirement on every NodePool, which replaces nodes outside
  them through drift, or relax the pod's constraint to `whenUnsatisfiable: ScheduleAnyway`.
fix: After upgrading, keep a zone requirement that leaves out `0`, which is those sizes' new zone and can still count towards the skew.
ask: [controller-log, pod-spec]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/1384]
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"could not schedule pod","error":"unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = : 0, uksouth-1: 3, uksouth-2: 3, uksouth-3: 2, podDomains = topology.kubernetes.io/zone Exists"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"could not schedule pod","error":"unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = , podDomains = topology.kubernetes.io/zone Exists"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"could not schedule pod","error":"unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = uksouth-1: 0, uksouth-2: 3, podDomains = topology.kubernetes.io/zone Exists"}
  - expect: likely
    text: |
      unsatisfiable topology constraint for topology spread, key=topology.kubernetes.io/zone (counts = uksouth-1: 3, : 0, uksouth-2: 3, podDomains = topology.kubernetes.io/zone Exists
  - expect: possible
    text: Pods with a zone spread stay pending. One node has an empty zone label.
