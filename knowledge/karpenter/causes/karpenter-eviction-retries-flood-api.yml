title: Evictions that a PDB blocks are retried ten times a second
kind: bug
possible:
  - all:
      - words: ["eviction|evict", "429|too many request|flood|spam|rate|hammer|thousands|api server load|apiserver load"]
      - version: { karpenter-aws: "1.6.0" }
  - all:
      - symptom: controller-resources
      - words: ["eviction|pdb|pod disruption budget|poddisruptionbudget"]
      - version: { karpenter-aws: "1.6.0" }
  - all:
      - about: [eviction|evict, "429|too many request|flood|spam|rate|hammer|thousands|api server|apiserver|audit log|retry"]
      - version: { karpenter-aws: "1.6.0" }
affected: { karpenter-aws: ">=1.6.0" }
fixed: { karpenter-aws: [1.6.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2399
cause: Karpenter 1.6.0 retries each blocked eviction every 100 ms, with no backoff.
fix: Fixed releases back off to one try in 10 seconds.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2399
  - https://github.com/kubernetes-sigs/karpenter/pull/2401
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.0 on EKS

      The API server gets thousands of eviction requests that end in 429.
  - expect: none
    text: |
      Karpenter version: 1.3.3 on EKS

      The API server gets thousands of eviction requests that end in 429.
