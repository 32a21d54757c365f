title: Spread constraints with matchLabelKeys get mixed up on Kubernetes 1.34
kind: bug
possible:
  - all:
      - log: matchLabelKeys
      - any:
          - symptom: [node-not-launched, wrong-node-launched]
          - log: unsatisfiable topology constraint
      - version: { kubernetes: ">=1.34" }
  - all:
      - about: [topology spread|topologySpreadConstraint|topologySpread|spread constraint|tsc|zone spread|zonal spread|maxSkew, "1.34"]
      - version: { kubernetes: ">=1.34" }
      - version: { karpenter: ">=1.3.0 <1.7.0" }
      - not: { words: [empty zone] }
affected: { karpenter-aws: ">=1.3.0", karpenter-azure: ">=1.4.0" }
fixed: { karpenter-aws: [1.7.0], karpenter-azure: [1.7.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2479
cause: From 1.34 the API server adds `matchLabelKeys` to the selector, and Karpenter added them again. The repeated expressions cancelled out in its hash, so different revisions of a workload were counted as one.
workaround: Remove `matchLabelKeys`, which makes the spread count old and new pods together.
fix: On AWS, go on to 1.7.1, since 1.7.0 panics on a constraint without a selector.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2479
examples:
  - expect: possible
    text: |
      Kubernetes version: 1.34

      During a rollout, pods with matchLabelKeys stay pending.
  - expect: none
    text: |
      Kubernetes version: 1.31

      During a rollout, pods with matchLabelKeys stay pending.
