title: Pods that tolerate the disruption taint aren't drained
kind: by-design
possible:
  - words: ["daemonset|daemon set", "not evict|not drain|not gracefully|not terminate gracefully|no sigterm|not receive sigterm|not get sigterm|prestop not|not wait", "terminate|termination|shutdown|shut down|drain|disruption|delete|consolidation"]
  - all:
      - any:
          - words: ["tolerate all taint|tolerate every taint|tolerate everything|wildcard toleration"]
          - regex: 'tolerations: - operator: \W?Exists'
      - words: ["pod", "not evict|not drain|not gracefully|without draining|no sigterm|same node|back on"]
  - all:
      - about: [daemonset|daemon set, graceful shutdown|gracefully|graceful termination|sigterm|prestop, node termination|node shutdown|node terminate|node delete|drain|scale down|consolidation|consolidate]
      - not: { words: [before other|before application|before workload|too early|too soon|order] }
  - about: [karpenter.sh/disrupted|disruption taint|disrupted taint, tolerate|toleration, not evict|not drain|sigterm|gracefully]
unless:
  - log: do-not-evict
  - words: [daemonset only|only daemonset]
cause: Karpenter doesn't evict a pod that tolerates `karpenter.sh/disrupted:NoSchedule`, since it could land on the same node again. That includes every pod that tolerates all taints, as many DaemonSets do. They run until the machine shuts down.
fix: Narrow the pod's tolerations so that they leave out that taint; DaemonSet pods are then evicted after the other pods. Don't do that to network or storage agents, which the drain needs until the end.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#termination-controller
  - https://github.com/kubernetes-sigs/karpenter/issues/1894
examples:
  - expect: possible
    text: On node termination our DaemonSet pods are not evicted, so they lose their buffers.
  - expect: none
    text: Our DaemonSet pods are pending on full nodes.
  - expect: possible
    title: Graceful shutdown for DaemonSets?
    text: Our log agent loses its buffer on each scale-down.
