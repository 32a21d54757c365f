title: kube_reserved fails on an undefined kube_reserved_cgroups_for_service_slice
kind: bug
likely:
  - log: "'kube_reserved_cgroups_for_service_slice' is undefined"
possible:
  - all:
      - about: [kube_reserved, undefined]
      - version: { kubespray: "<=2.27.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/10643
cause: The container runtimes' units use this variable, but its default lived only in the kubelet's role.
workaround: "Set `kube_reserved_cgroups_for_service_slice: kube.slice` in your inventory."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/10643
examples:
  - expect: likely
    text: |
      TASK [container-engine/containerd : Containerd | Generate systemd service for containerd] ***
      fatal: [node1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'kube_reserved_cgroups_for_service_slice' is undefined"}
  - expect: none
    text: |
      kube_reserved_cgroups_for_service_slice: kube.slice
