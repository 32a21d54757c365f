title: The Cilium or containerd version that you pinned is too old for this release
kind: misconfiguration
likely:
  - log: "msg: cilium_version is too low"
  - log: "msg: containerd_version is too low"
unless:
  - log: Version comparison failed
cause: >-
  Your inventory pins a version below the minimum in the message. Kubespray 2.28 raised that to 1.15 for Cilium.
fix: >-
  Remove the pin or raise it. On a running cluster, first bring Cilium up to that minimum with your previous Kubespray
  release, one minor version at a time.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/cilium/tasks/check.yml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "cilium_version is version(cilium_min_version_required, '>=')", "changed": false, "evaluated_to": false, "msg": "cilium_version is too low. Minimum version 1.15"}
  - expect: none
    text: |
      TASK [validate_inventory : Ensure minimum containerd version] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
