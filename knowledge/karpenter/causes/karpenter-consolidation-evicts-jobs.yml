title: Consolidation evicts running jobs like any other pod
kind: by-design
topic: "add do-not-disrupt|set do-not-disrupt"
possible:
  - all:
      - words: ["job|runner|pipeline|workflow|spark|airflow|build", "kill|evict|terminate|interrupt|cancel|fail"]
      - any:
          - words: ["job|runner|pipeline|workflow|spark|airflow|build", "consolidation|consolidate|underutilized|scale down", "kill|evict|terminate|interrupt|cancel"]
          - log: "Evicted pod: Underutilized"
      - not: { log: do-not-disrupt }
      - not: { log: do-not-evict }
      - not: { symptom: node-not-removed }
  - all:
      - log: cluster-autoscaler.kubernetes.io/safe-to-evict
      - not: { log: do-not-disrupt }
      - any:
          - symptom: pods-disrupted
          - words: [safe-to-evict, "ignore|not respect|not honor|not honour|not work|despite|even though|although|violate"]
  - all:
      - about: [job|cronjob|runner|spark|airflow|jenkins|argo workflow|batch pod, underutilized|underutilised|consolidation|consolidate, kill|evict|interrupt|cancel|abort|lost communication|shutdown signal]
      - not: { log: do-not-disrupt }
      - not: { log: do-not-evict }
      - not: { symptom: node-not-removed }
  - all:
      - about: [safe-to-evict]
      - not: { log: do-not-disrupt }
  - all:
      - about: [gitlab runner|github runner|actions runner|runner pod|ci job|ci pod|jenkins agent|spark executor|spark driver|airflow task|airflow worker|running job|job pod, evict|eviction|EvictionByEvictionAPI]
      - not: { log: do-not-disrupt }
      - not: { log: do-not-evict }
      - not: { words: [spot interruption|spot termination|interruption notice|rebalance recommendation|ephemeral-storage|disk pressure|memory pressure|drift|expireAfter] }
      - not: { symptom: [node-not-removed, drain-hangs] }
cause: Karpenter doesn't know that a pod has to run to its end, and doesn't read the Cluster Autoscaler's `safe-to-evict` annotation.
fix: 'Put `karpenter.sh/do-not-disrupt: "true"` in the job''s pod template, or run the jobs in a NodePool with `consolidationPolicy: WhenEmpty`. Their nodes then stay until the last job ends.'
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
examples:
  - expect: possible
    text: Our CI jobs are killed halfway when consolidation happens.
  - expect: none
    text: Our CI jobs are killed by spot interruptions.
  - expect: possible
    title: Jenkins agents vanish halfway through
    text: About one build in ten is aborted. The node's last event is about consolidation.
