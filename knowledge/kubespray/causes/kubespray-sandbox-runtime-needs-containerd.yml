title: Kata Containers or gVisor is enabled with a container engine that cannot run it
kind: misconfiguration
likely:
  - log: kata_containers_enabled support only for containerd
  - log: gvisor_enabled support only compatible with containerd
cause: >-
  Kubespray sets up gVisor only with containerd, and Kata Containers only with containerd or CRI-O.
fix: >-
  On a new cluster, set `container_manager: containerd`. On a running one, turn `gvisor_enabled` or
  `kata_containers_enabled` off, since Kubespray does not support changing the engine.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CRI/gvisor.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "container_manager == 'containerd'", "changed": false, "evaluated_to": false, "msg": "gvisor_enabled support only compatible with containerd. See https://github.com/kubernetes-sigs/kubespray/issues/7650 for details"}
  - expect: none
    text: |
      With gvisor_enabled and containerd, my pods start slowly.
