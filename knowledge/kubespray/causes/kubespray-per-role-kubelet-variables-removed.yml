title: The kubelet variables for only workers or only the control plane are gone
kind: by-design
possible:
  - all:
      - symptom: [setting-has-no-effect, upgrade-fails, node-not-ready]
      - words: ["kubelet_node_custom_flags|kubelet_node_config_extra_args|kube_master_cpu_reserved|kube_master_memory_reserved|system_master_cpu_reserved|system_master_memory_reserved|eviction_hard_control_plane"]
      - not: { regex: "# ?(kube_master_cpu_reserved|kube_master_memory_reserved|system_master_cpu_reserved|system_master_memory_reserved|eviction_hard_control_plane):" }
  - all:
      - symptom: setting-has-no-effect
      - regex: '(^|[^#] )(kubelet_node_(custom_flags|config_extra_args)|(kube|system)_master_\w+_reserved|eviction_hard_control_plane):'
      - words: ["kubelet|reserved|reservation|eviction|allocatable"]
      - version: { kubespray: ">=2.27.0" }
  - all:
      - about: [kubelet_node_custom_flags|kubelet_node_config_extra_args|kube_master_cpu_reserved|kube_master_memory_reserved|system_master_cpu_reserved|system_master_memory_reserved|eviction_hard_control_plane]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
cause: >-
  Since Kubespray 2.27, nothing reads `kubelet_node_custom_flags`, `kubelet_node_config_extra_args`,
  `eviction_hard_control_plane`, or the `kube_master_*_reserved` and `system_master_*_reserved` variables.
fix: >-
  Use the general variables, such as `kubelet_custom_flags`, `kubelet_config_extra_args`, `eviction_hard` and
  `kube_memory_reserved`, in `group_vars/kube_node.yml` or `group_vars/kube_control_plane.yml`.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11752
  - https://github.com/kubernetes-sigs/kubespray/pull/10643
examples:
  - expect: possible
    text: |
      Kubespray version: v2.28.0

      The flags in kubelet_node_custom_flags have no effect.
  - expect: none
    text: |
      Kubespray version: v2.25.0

      The flags in kubelet_node_custom_flags have no effect.
  - expect: possible
    title: "Where did kube_master_memory_reserved go?"
    text: |
      Our masters now reserve as much as the workers.

      Kubespray version: v2.27.0
