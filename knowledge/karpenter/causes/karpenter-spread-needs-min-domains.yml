title: The scheduler spreads pods only over zones that already have a node
kind: by-design
topic: "set minDomains"
possible:
  - all:
      - any:
          - words: ["topology spread|topologySpreadConstraint|topologySpreadConstraints|spread constraint|tsc"]
          - log: "topologySpreadConstraints:"
      - words: ["pod|replica", "same zone|single zone|one zone|same az|single az|one az|same availability zone|single availability zone|one availability zone|not spread|not evenly|uneven|not distribute|not balance"]
      - any: [{ words: ["zone|az"] }, { log: topology.kubernetes.io/zone }]
      - not: { log: unsatisfiable topology constraint }
      - not: { words: ["pvc|persistent volume|pending"] }
  - all:
      - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew, zone|az, same node|one node|single node|first node|only two zone|only 2 zone|two of three|2 of 3|skew violated|violate maxSkew]
      - not: { log: unsatisfiable topology constraint }
      - not: { words: [pvc|persistent volume|pending|consolidation|consolidate] }
  - all:
      - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew, zone|az, ignore|not respect|not honor|not honour|not work|despite|even though|although|violate|bypass|uneven|imbalance|skewed]
      - not: { log: unsatisfiable topology constraint }
      - not: { words: [pvc|persistent volume|pending|ScheduleAnyway|matchLabelKeys|nodeTaintsPolicy|nodeAffinityPolicy|consolidation|consolidate] }
      - not: { symptom: node-not-launched }
unless:
  - log: "minDomains: <*>"
cause: Karpenter launches nodes for the spread, but the Kubernetes scheduler places the pods. It knows only the zones of existing nodes, so the first node to be ready can take them all, and the others are removed as empty.
fix: 'Set `minDomains` to the number of zones, with `whenUnsatisfiable: DoNotSchedule`. Pods then stay pending while a zone has no capacity.'
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/faq/#why-arent-my-topology-spread-constraints-spreading-pods-across-zones
examples:
  - expect: possible
    text: We have a topology spread over zones. All three replicas run in the same zone.
  - expect: none
    text: We have a topology spread over zones. One replica is pending.
  - expect: none
    title: "Pods all on one node"
    text: |
      We have a topology spread constraint on kubernetes.io/hostname with ScheduleAnyway, and the pods are not spread across nodes.
  - expect: possible
    title: Zonal spread is ignored from a cold start
    text: Six replicas with a maxSkew of 1 all started in zone b.
