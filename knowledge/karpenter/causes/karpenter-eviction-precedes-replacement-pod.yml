title: Karpenter evicts a pod before its replacement is running
kind: by-design
topic: "add pdb|create pdb|add pod disruption budget|add poddisruptionbudget"
possible:
  - all:
      - any:
          - symptom: pods-disrupted
          - words: [consolidate|consolidation|drift, downtime|outage|unavailable]
      - any:
          - words: [single replica|single-replica|one replica|1 replica|singleton|only replica]
          - field: { kind: Deployment, spec.replicas: 1 }
      - words: [downtime|outage|unavailable|503|502|interruption of service|service interruption]
      - not: { words: [spot interruption|spot termination|do-not-disrupt] }
  - words: [evict|terminate|kill|delete|drain, not wait|without waiting, new pod|replacement pod|pod ready|pod become ready]
  - words: [evict|terminate|kill|delete|drain, before new pod|before replacement pod|before new replica, ready|running|start|healthy]
  - words: [all replica|both replica|all pod of deployment|both pod, evict|terminate|kill|drain|disrupt, same time|at once|simultaneously|together]
  - all:
      - about: [downtime|outage|zero downtime|unavailable|unavailability|service interruption, single replica|one replica|1 replica|singleton|single pod|replicas 1, consolidation|consolidate|drift|evict|eviction|drain|disruption]
      - not: { words: [spot interruption|spot termination|do-not-disrupt] }
  - about: [new pod|replacement pod, new pod before|new pod first|wait for new pod|wait for replacement pod|until new pod|before old pod|before terminating old|before evicting, consolidation|consolidate|drift|evict|eviction|drain|disruption]
  - all:
      - about: [downtime|outage|service interruption|503|502, evict pod|kill pod|pod evict|pod kill|move pod|reschedule pod|consolidation|consolidate]
      - not: { words: [spot interruption|spot termination|interruption notice|rebalance recommendation|do-not-disrupt|expireAfter|expired|dns|load balancer|alb|nlb|pdb|pdbs|pod disruption budget|poddisruptionbudget] }
      - not: { symptom: [node-not-removed, drain-hangs] }
cause: Karpenter waits for a replacement node, but not for replacement pods. It drains with the eviction API, so a workload with one replica or no PodDisruptionBudget is down until its new pod is ready.
fix: 'Run at least two replicas with a PDB of `maxUnavailable: 1`. If that isn''t possible, annotate the pod with `karpenter.sh/do-not-disrupt: "true"`, which also keeps its node from being consolidated.'
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#control-flow
examples:
  - expect: possible
    text: Every consolidation gives us a minute of downtime. The service has a single replica.
  - expect: none
    text: We run a single replica of the controller. Does consolidation continue after it restarts?
  - expect: possible
    title: A minute of downtime most afternoons
    text: The API has one replica. It happens whenever consolidation moves it.
  - expect: none
    title: Outage during consolidation
    text: Both replicas went, although the PDB allows only one to.
