title: Tasks are delegated to a node name that is not in the inventory
kind: bug
possible:
  - words: [kube_override_hostname, first_kube_control_plane|delegate|delegation|unreachable]
  - words: [first_kube_control_plane, wrong|node name|hostname|unreachable|not in inventory]
  - all:
      - about: [kube_override_hostname]
      - symptom: [task-fails, upgrade-fails, scaling-fails]
      - words: [delegate|unreachable|not resolve|inventory name|inventory_hostname|skip]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12636
cause: >-
  Kubespray took `first_kube_control_plane` from `kubectl get nodes`. With `kube_override_hostname`, that is no
  inventory host, so tasks for it are skipped or sent to an unknown machine.
workaround: Pass `-e first_kube_control_plane=<inventory name of a working control plane node>`.
fix: After upgrading, the first host of `kube_control_plane` is used, so it has to be a working member.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12636
examples:
  - expect: possible
    text: |
      With kube_override_hostname set, tasks are delegated to a host that does not exist.
  - expect: none
    text: |
      I use kube_override_hostname to get short node names, and it works.
