title: Nodes are launched again and again for a pod whose hostPort a DaemonSet takes
kind: bug
possible:
  - all:
      - any:
          - log: didn't have free ports for the requested pod ports
          - words: [hostPort|host port, conflict|same|collide]
      - any:
          - symptom: wrong-node-launched
          - words: ["node|nodeclaim", "launch|provision|create|churn", "keep|loop|endless|repeatedly|infinite|continuously"]
  - all:
      - about: [hostPort|host port|hostNetwork, daemonset|daemon set]
      - symptom: [wrong-node-launched, node-replaced, node-not-launched]
      - version: { karpenter: "<1.4.0" }
fixed: { karpenter-aws: [1.4.0], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2102
cause: Karpenter didn't count the host ports of DaemonSets when it planned a node. The pod never fitted the new node, so another was launched.
workaround: Change the pod's host port, or keep that DaemonSet off its NodePool.
fix: Fixed releases report the conflict and launch nothing, so the pod still needs a free port.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2102
  - https://github.com/kubernetes-sigs/karpenter/issues/2083
  - https://github.com/kubernetes-sigs/karpenter/issues/2093
examples:
  - expect: possible
    text: |
      Karpenter keeps launching nodes for one pod.
      0/9 nodes are available: 9 node(s) didn't have free ports for the requested pod ports.
  - expect: none
    text: Karpenter keeps launching nodes for one pod with a large volume.
  - expect: none
    title: "Nodes are replaced all the time by consolidation"
    text: |
      Karpenter keeps replacing nodes as underutilized. Events from the ingress:
      ```
      0/9 nodes are available: 3 node(s) didn't have free ports for the requested pod ports, 6 node(s) had untolerated taint
      ```
