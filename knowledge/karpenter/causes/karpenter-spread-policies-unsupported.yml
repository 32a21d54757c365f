title: Karpenter ignores matchLabelKeys, nodeTaintsPolicy and nodeAffinityPolicy
kind: bug
possible:
  - all:
      - regex: 'matchLabelKeys|nodeTaintsPolicy|nodeAffinityPolicy'
      - any:
          - symptom: [node-not-launched, wrong-node-launched]
          - log: unsatisfiable topology constraint
          - words: ["matchLabelKeys|nodeTaintsPolicy|nodeAffinityPolicy", "ignore|not respect|not honor|not support"]
      - version: { karpenter: "<1.3.0" }
  - all:
      - about: [matchLabelKeys|nodeTaintsPolicy|nodeAffinityPolicy]
      - version: { karpenter: "<1.3.0" }
fixed: { karpenter-aws: [1.3.0], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/852
cause: Older releases don't read these fields of a topology spread constraint, so they count other pods and zones than the Kubernetes scheduler does.
fix: The constraints can stay as they are.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/852
examples:
  - expect: possible
    text: |
      Karpenter version: 1.0.6

      During a rollout, pods with matchLabelKeys stay pending.
  - expect: none
    text: |
      Karpenter version: 1.6.3

      During a rollout, pods with matchLabelKeys stay pending.
