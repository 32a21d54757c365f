title: DaemonSets for only some instance types are counted for all of a NodePool's
kind: bug
possible:
  - all:
      - words: ["daemonset|daemon set", "overhead|calculate|calculation|count|include|account|consider|sum"]
      - words: ["daemonset|daemon set", "nodeSelector|node selector|affinity|nodeAffinity|only run|only schedule|restrict", "instance type|instance-type|instance size|instance-size|instance-cpu|instance-family|gpu|arch|architecture|arm64"]
  - all:
      - about: [daemonset overhead|daemon set overhead|daemon overhead|daemonset resource|daemonset request, overestimate|overcount|too high|inflated|not run on|not apply|not schedule on|mutually exclusive|all daemonset|every daemonset]
  - all:
      - about: [daemonset|daemon set, overhead|calculate|calculation|miscalculate, instance-type|instance-size|instance-cpu|instance-family|node size|split daemonset]
      - not: { words: [LimitRange|taint|toleration|kubeReserved|vmMemoryOverheadPercent] }
      - not: { symptom: node-not-launched }
      - about: [daemonset overhead|daemonset request|daemonset resource|calculate|calculation|miscalculate]
fixed: { karpenter-aws: [1.14.0], karpenter-azure: [1.14.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2975
cause: Karpenter worked out one DaemonSet overhead for each NodePool, from every DaemonSet that could run on any of its instance types. Nodes came out larger than needed, or none seemed large enough.
workaround: Split the NodePool, so that each DaemonSet runs on all of a pool's instance types or on none.
fix: Fixed releases take the instance type into account.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/faq/#how-does-karpenter-calculate-the-resource-usage-of-daemonsets-when-simulating-scheduling
  - https://github.com/kubernetes-sigs/karpenter/issues/715
examples:
  - expect: possible
    text: A DaemonSet with a nodeSelector for GPU instances is included in the overhead of every node.
  - expect: none
    text: How is the DaemonSet overhead calculated?
  - expect: possible
    title: DaemonSet overhead is too high
    text: We have one agent for each node size, and all of them seem to be added up.
