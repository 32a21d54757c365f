title: etcd_kubeadm_enabled has given way to etcd_deployment_type
kind: misconfiguration
likely:
  - log: "assertion: etcd_kubeadm_enabled is not defined"
  - log: It is not possible to use `etcd_kubeadm_enabled` when
possible:
  - all:
      - symptom: [setting-has-no-effect, upgrade-fails, etcd-unhealthy]
      - field: { etcd_kubeadm_enabled: "true" }
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [etcd_kubeadm_enabled]
      - version: { kubespray: ">=2.28.0" }
unless:
  - all:
      - field: { etcd_deployment_type: kubeadm }
      - not: { log: "assertion: etcd_kubeadm_enabled is not defined" }
cause: >-
  The variable was deprecated in Kubespray 2.19. 2.28 refuses it, and later releases do not read it.
fix: >-
  Delete it. If it was `true` when the cluster was installed, set `etcd_deployment_type: kubeadm` in
  `group_vars/all/etcd.yml`, not in `group_vars/etcd.yml`. Do not switch any other running cluster to that type.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#upgrading-to-v219
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/etcd.md#kubeadm
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "etcd_kubeadm_enabled is not defined", "changed": false, "evaluated_to": false, "msg": "`etcd_kubeadm_enabled` is removed."}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if etcd_kubeadm_enabled is defined] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
