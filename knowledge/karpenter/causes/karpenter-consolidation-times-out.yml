title: Consolidation runs out of time before it has looked at every node
kind: by-design
possible:
  - all:
      - any:
          - log: abandoning single-node consolidation due to timeout
          - log: failed to find a multi-node consolidation after timeout
          - log: stopping multi-node consolidation after timeout
          - regex: 'consolidation_timeouts_total\{[^}]*\} +[1-9]'
      - any:
          - symptom: node-not-removed
          - words: [consolidation, slow|time out|timeout]
  - about: [consolidation|consolidate, consolidation timeout|consolidation time out|consolidation timing out|consolidation slow|slow consolidation|consolidation very slow|consolidation too slow|consolidation take hours, large cluster|big cluster|hundreds of node|thousands of|many node|at scale]
cause: Each round has one minute to merge several nodes and three for single ones, and simulates scheduling for every try. Large clusters with many spread constraints or affinities exceed that.
fix: Give the controller more CPU, and remove preferred constraints that you don't need. From 1.4, NodePools that a round didn't reach go first in the next.
sources:
  - https://github.com/kubernetes-sigs/karpenter/blob/v1.14.0/pkg/controllers/disruption/singlenodeconsolidation.go
  - https://github.com/kubernetes-sigs/karpenter/pull/2035
examples:
  - expect: possible
    text: |
      Underutilized nodes are not consolidated in our 900-node cluster.
      {"level":"DEBUG","message":"abandoning single-node consolidation due to timeout"}
  - expect: none
    text: |
      Underutilized nodes are not consolidated.
      karpenter_voluntary_disruption_consolidation_timeouts_total{consolidation_type="multi"} 0
  - expect: possible
    title: Slow consolidation after the evening peak
    text: It's a large cluster, and it needs until the morning to shrink.
