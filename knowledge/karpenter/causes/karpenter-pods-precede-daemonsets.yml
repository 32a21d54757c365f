title: Pods don't wait for a new node's DaemonSets unless a startup taint holds them
kind: by-design
topic: "add startup taint|set startupTaints"
possible:
  - words: [not wait for daemonset|not wait for daemon set|not wait for all daemonset|not wait for all daemon set]
  - words:
      - pod|workload
      - schedule|start|land|run
      - before daemonset|before daemon set|before our daemonset|before cni|before our cni
      - ready|running|finish|configure
  - all:
      - log: not found in the list of registered CSI drivers
      - words: ["new node|fresh node|newly provisioned|newly launched|node start|scale up"]
  - about: [before daemonset|before daemon set|wait for daemonset|until daemonset|daemonset first|before all daemonset, pod|workload|application, ready|start|schedule|running]
unless:
  - words: [daemonset|daemon set, terminate|shut down|shutdown|drain|evict]
  - log: startupTaints
  - log: Insufficient cpu
  - log: Insufficient memory
cause: Kubernetes schedules pods onto a node as soon as it is ready, and Karpenter doesn't hold them back for DaemonSets.
fix: Add a taint under the NodePool's `spec.template.spec.startupTaints`. The DaemonSet has to tolerate it and remove it when its work is done, or no other pod will run there. The change replaces the NodePool's nodes through drift.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecstartuptaints
  - https://github.com/kubernetes-sigs/karpenter/issues/896
examples:
  - expect: possible
    text: Karpenter doesn't wait for DaemonSets, so the first pods on a node have no log agent.
  - expect: possible
    text: On a new node our pods start before the CNI is ready, and miss their sidecar.
  - expect: none
    text: Karpenter doesn't wait for DaemonSet pods to terminate before it deletes the node.
  - expect: none
    text: The DaemonSet is ready before the pods start, but its log is empty.
  - expect: possible
    title: Can workloads wait for DaemonSets?
    text: On a fresh node our app starts first, and its first log lines are lost.
