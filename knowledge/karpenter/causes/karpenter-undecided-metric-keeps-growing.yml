title: The undecided-time gauge keeps growing for pods that were scheduled without Karpenter
kind: bug
possible:
  - all:
      - regex: 'scheduling_undecided_time_seconds'
      - words: ["grow|increase|climb|stale|stuck|not clear|not remove|not delete|not reset|running pod|already scheduled|bound"]
fixed: { karpenter-aws: [1.5.0], karpenter-azure: [1.5.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2147
cause: The series was removed only when Karpenter decided on the pod, so it stayed if the scheduler bound the pod first.
fix: Pods that finish without ever being scheduled still leave a series behind in 1.14. The fix for that is on `main`.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2147
  - https://github.com/kubernetes-sigs/karpenter/pull/3120
examples:
  - expect: possible
    text: karpenter_pods_provisioning_scheduling_undecided_time_seconds keeps growing for running pods.
  - expect: none
    text: What does karpenter_pods_provisioning_scheduling_undecided_time_seconds measure?
