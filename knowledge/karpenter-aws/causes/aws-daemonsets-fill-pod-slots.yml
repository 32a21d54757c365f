title: The DaemonSets take up all the pod slots of the allowed instance types
kind: misconfiguration
possible:
  - all:
      - regex: 'no instance type.*(enough|satisfied) resources.*pods"?: ?"?(9|[1-9]\d)\b'
      - regex: 'instance-type In \[(t[234][ag]?\.(nano|micro) ?|[cmr][6-8][ag]d?\.medium ?)+\]|instance-size In \[((nano|micro) ?)+\]'
  - words: ["daemonset", "pod limit|max pods|maxPods|pod slots|pod capacity", "small instance|small node|micro|nano|medium", "exceed|fill|not fit|no room|use up"]
  - about: ["t3.micro|t2.micro|t3a.micro|t4g.micro|t3.nano|t4g.nano", "maxPods|max pods|maximum pods|pod limit|pod density|pod capacity|pods per node|pods per instance|number of pods|pod count|too many pods", "daemonset"]
unless:
  - words: [OOMKilled|out of memory]
overrides: [karpenter-requirements-match-no-instance-type, karpenter-pod-fits-no-instance-type]
cause: >-
  A type's pod limit follows from its network interfaces, and is as low as 4 or 8 on the smallest. Every DaemonSet
  that would run on the node counts against it, as `pods` in the error shows.
fix: >-
  Allow larger types, keep DaemonSets off these nodes, or turn on prefix delegation and raise `spec.kubelet.maxPods`,
  which replaces the class's nodes through drift.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#pod-density
  - https://karpenter.sh/docs/faq/#how-does-karpenter-calculate-the-resource-usage-of-daemonsets-when-simulating-scheduling
examples:
  - expect: possible
    text: |
      Failed to schedule pod, no instance type satisfied resources {"cpu":"300m","pods":"9"} and requirements node.kubernetes.io/instance-type In [t3.micro] (no instance type has enough resources)
  - expect: none
    text: |
      Failed to schedule pod, no instance type satisfied resources {"cpu":"90","pods":"9"} and requirements node.kubernetes.io/instance-type In [m6i.large] (no instance type has enough resources)
  - expect: none
    title: "DaemonSet memory"
    text: |
      Our daemonset pod limits exceed the memory of a t3.medium and it is OOMKilled.
