title: Pods that finish without becoming ready distort the start-up metrics
kind: bug
possible:
  - all:
      - regex: 'karpenter_pods_(provisioning_)?startup_duration_seconds'
      - any:
          - words: [negative]
          - regex: 'startup_duration_seconds\w*(\{[^}]*\})? -\d'
fixed: { karpenter-aws: [1.7.0], karpenter-azure: [1.7.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2417
cause: Karpenter recorded a start-up time for pods that had succeeded or failed, from a `Ready` condition that was false. The result could be negative.
fix: Fixed releases leave those pods out.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2417
examples:
  - expect: possible
    text: We see negative values in karpenter_pods_startup_duration_seconds.
  - expect: none
    text: Which buckets does karpenter_pods_startup_duration_seconds have?
