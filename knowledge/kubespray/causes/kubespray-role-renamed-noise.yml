title: A role's old name prints a failure as its deprecation notice
kind: noise
likely:
  - log: kubespray-defaults is deprecated, switch to kubespray_defaults
  - log: bootstrap-os is deprecated, switch to bootstrap_os
  - log: remove-node/pre-remove is deprecated, switch to remove_node/pre_remove
affected: { kubespray: ">=2.27.0" }
cause: >-
  These roles got underscores in their names in Kubespray 2.28. The old name fails one task on purpose, ignores that,
  and then runs the new role.
fix: >-
  The run goes on. To be rid of the message, use the new name in the playbook that imports the role.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12202
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubespray-defaults/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "kubespray-defaults is deprecated, switch to kubespray_defaults"}
      ...ignoring
  - expect: none
    text: |
      TASK [kubespray_defaults : Set fallback_ip] ***
      ok: [cp-1]
