title: The inventory sets a variable that Kubespray has removed
kind: misconfiguration
likely:
  - log: "msg: Removed variables present: <*>"
  - log: "assertion: removed_vars_found | length == 0"
  - log: "'ipip<*>' configuration variable is deprecated"
  - log: "'calcio_ipam_autoallocateblocks' configuration variable is deprecated"
  - log: "'matallb_auto_assign' configuration variable is deprecated"
  - log: Variable containerd_config is now deprecated
  - log: Comma-separated list for kube_apiserver_enable_admission_plugins is now deprecated
cause: >-
  Kubespray stops so that the setting is not lost without notice. An inventory copied from an earlier release's sample
  often still has it.
fix: >-
  Delete the variable that the message names, whatever its value, and set the replacement if the message gives one.
  `kubelet_static_pod_path`, removed in 2.31, has none.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
  - https://github.com/kubernetes-sigs/kubespray/pull/12970
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "removed_vars_found | length == 0", "changed": false, "evaluated_to": false, "msg": "Removed variables present: kubelet_static_pod_path"}
  - expect: none
    text: |
      TASK [validate_inventory : Fail if removed variables are used] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
