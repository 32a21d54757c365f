title: A DaemonSet that sets only limits is counted as needing nothing
kind: bug
possible:
  - words: ["daemonset|daemon set", "only limits|limits but no requests|limits without requests|limits only|limits and no requests"]
fixed: { karpenter-aws: [1.8.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2514
cause: Kubernetes copies limits to missing requests in pods, but not in a DaemonSet's template. Until the DaemonSet had a pod, Karpenter read the template and launched nodes too small.
workaround: Write the requests out in the DaemonSet.
fix: Fixed releases copy the limits themselves.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2514
examples:
  - expect: possible
    text: The first node is too small. Our DaemonSet sets limits but no requests.
  - expect: none
    text: Our DaemonSet hits its memory limits on large nodes.
