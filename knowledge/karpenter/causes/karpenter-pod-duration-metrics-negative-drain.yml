title: Pods from a draining node make the provisioning metrics negative
kind: bug
possible:
  - all:
      - regex: 'karpenter_pods_provisioning_(bound|startup)_duration_seconds'
      - any:
          - words: [negative]
          - regex: 'karpenter_pods_provisioning_\w+_sum(\{[^}]*\})? -\d'
fixed: { karpenter-aws: [1.12.0], karpenter-azure: [1.12.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2971
cause: Karpenter took a new start time for pods that were already bound, when it planned room for them during a drain. Their binding then lay before that time.
fix: Scheduling itself was not affected.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2971
examples:
  - expect: possible
    text: The sum of karpenter_pods_provisioning_bound_duration_seconds is negative.
  - expect: none
    text: What does karpenter_pods_provisioning_bound_duration_seconds measure?
