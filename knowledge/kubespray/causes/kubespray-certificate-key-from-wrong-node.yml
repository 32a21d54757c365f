title: A new control plane node joins with the wrong certificate key
kind: bug
possible:
  - all:
      - log: error decoding secret data with provided key
      - any:
          - log: kubeadm-controlplane.yaml
          - log: Joining control plane node to the cluster
  - words: [kubeadm_certificate_key|certificate key, first_kube_control_plane|order|wrong node]
  - all:
      - symptom: [scaling-fails, node-never-joins]
      - about:
          - control plane|controlplane|master
          - download-certs|kubeadm-certs|certificate key
          - decrypt|decode|authentication failed|wrong key
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11875
cause: >-
  Kubespray uploaded the certificates on the first node that `kubectl get nodes` lists, but read their key from the
  first node of the inventory. When those differ, the new node cannot decrypt them.
workaround: Put the control plane node that `kubectl get nodes` lists first at the top of `kube_control_plane`.
fix: After upgrading, run the playbook again. The correction is also on the `release-2.27` branch, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11875
  - https://github.com/kubernetes-sigs/kubespray/pull/12759
  - https://github.com/kubernetes-sigs/kubespray/pull/12758
examples:
  - expect: possible
    text: |
      TASK [kubernetes/control-plane : Joining control plane node to the cluster.] ***
      fatal: [node1]: FAILED! => {"cmd": "kubeadm join --config /etc/kubernetes/kubeadm-controlplane.yaml", "msg": "non-zero return code", "rc": 1, "stderr": "error downloading certs: error decoding secret data with provided key: cipher: message authentication failed"}
  - expect: none
    text: |
      error downloading certs: Secret "kubeadm-certs" was not found in the "kube-system" Namespace
