title: cilium_identity_allocation_mode is undefined in the kubeadm role
kind: bug
likely:
  - log: "'cilium_identity_allocation_mode' is undefined"
possible:
  - words: [cilium_identity_allocation_mode, undefined|not define]
  - about: [cilium, etcd_deployment_type kubeadm|kubeadm etcd|stacked etcd, undefined]
affected: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13121
cause: >-
  With Cilium and `etcd_deployment_type: kubeadm`, the kubeadm role tests this variable, whose default lived only in the
  Cilium role.
workaround: "Set `cilium_identity_allocation_mode: crd`, the default, in your inventory."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13121
examples:
  - expect: likely
    text: |
      TASK [kubernetes/kubeadm : Extract etcd certs from control plane if using etcd kubeadm mode] ***
      fatal: [node1]: FAILED! => {"msg": "The conditional check failed. The error was: 'cilium_identity_allocation_mode' is undefined"}
  - expect: none
    text: |
      cilium_identity_allocation_mode: kvstore
