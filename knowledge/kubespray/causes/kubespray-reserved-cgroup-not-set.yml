title: The kubelet is told to enforce a reservation that has no cgroup
kind: misconfiguration
likely:
  - log: systemReservedCgroup (--system-reserved-cgroup) must be specified when
  - log: kubeReservedCgroup (--kube-reserved-cgroup) must be specified when
possible:
  - all:
      - about: [kubelet_enforce_node_allocatable|enforcenodeallocatable, kube-reserved|system-reserved]
      - symptom: [task-fails, node-not-ready, node-never-joins]
      - not: { log: "FAILED!" }
cause: >-
  `kubelet_enforce_node_allocatable` lists `kube-reserved` or `system-reserved`, but Kubespray names a cgroup for them
  only when `kube_reserved` or `system_reserved` is true.
fix: >-
  Set the matching one to `true`, which makes the reservation a hard limit on those daemons. To reserve without
  limiting, set `kubelet_enforce_node_allocatable: pods`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/cgroups.md#enforcing-node-allocatable
examples:
  - expect: likely
    text: |
      kubelet[912]: failed to validate kubelet configuration, error: invalid configuration: systemReservedCgroup (--system-reserved-cgroup) must be specified when "system-reserved" contained in enforceNodeAllocatable
  - expect: none
    text: |
      I set kube_reserved, and allocatable memory is lower than I thought.
