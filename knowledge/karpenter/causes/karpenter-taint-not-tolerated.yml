title: The pod doesn't tolerate the NodePool's taint
kind: by-design
fallback: true
topic: "add toleration|set toleration"
possible:
  - all:
      - any:
          - log: could not schedule pod<*>did not tolerate
          - log: Failed to schedule pod<*>did not tolerate
      - any:
          - words: ["pending|unschedulable|not schedule|not get scheduled|not provision|not scale up|not launch|not create"]
          - words: [taint|toleration|tolerate]
unless:
  # The error gives one reason for each NodePool, and these point at the one that the pod was meant for.
  - log: no instance type
  - log: all available instance types exceed
  - log: unsatisfiable topology constraint
  - log: minValues requirement is not met
  - log: does not have known values
  - log: "incompatible requirements, key <*> not in"
cause: Karpenter skips a NodePool unless the pod tolerates every taint in its `spec.template.spec.taints`. A node selector alone isn't enough.
fix: Add a toleration with the key, value and effect from the error. If an agent removes the taint after boot, move it to `startupTaints`, which pods needn't tolerate; that replaces the NodePool's nodes through drift.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#taints-and-tolerations
examples:
  - expect: possible
    text: |
      The job stays pending.
      ```
      Warning  FailedScheduling  8s  karpenter  Failed to schedule pod, incompatible with nodepool "batch", daemonset overhead={"pods":"3"}, did not tolerate dedicated=batch:NoSchedule
      ```
  - expect: none
    text: |
      The job stays pending.
      ```
      Warning  FailedScheduling  8s  default-scheduler  0/2 nodes are available: 2 node(s) had untolerated taint {CriticalAddonsOnly: true}.
      ```
