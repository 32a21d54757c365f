title: Workers fetch etcd certificates that Cilium does not need
kind: bug
possible:
  - all:
      - regex: control-plane-prepare download-certs --config \S*kubeadm-cert-controlplane.conf.*non-zero return code
      - words: [cilium]
unless:
  - regex: cilium_identity_allocation_mode\W+kvstore
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12565
cause: >-
  With `etcd_deployment_type: kubeadm`, every worker of a Cilium cluster downloaded the control plane's certificates,
  although Cilium uses etcd only in `kvstore` mode. A failure there stops the join for nothing.
workaround: >-
  Add `kube_network_plugin != "cilium"` to the conditions of "Extract etcd certs from control plane if using etcd
  kubeadm mode".
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12565
examples:
  - expect: possible
    text: |
      Adding a worker to our Cilium cluster stops here.

      TASK [kubernetes/kubeadm : Pull control plane certs down] ***
      fatal: [node1]: FAILED! => {"cmd": "kubeadm join phase control-plane-prepare download-certs --config /etc/kubernetes/kubeadm-cert-controlplane.conf", "msg": "non-zero return code", "rc": 1, "stderr": "error downloading certs"}
  - expect: none
    text: |
      Adding a worker to our Cilium cluster takes ten minutes.
