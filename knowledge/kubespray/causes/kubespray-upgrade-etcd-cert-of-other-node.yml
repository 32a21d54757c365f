title: kubeadm looks for another control plane node's etcd certificate
kind: bug
likely:
  - log: "failed to create etcd client for external etcd: open /etc/ssl/etcd/ssl/node-<*>"
possible:
  - all:
      - log: "open /etc/ssl/etcd/ssl/node-<*>.pem: no such file or directory"
      - regex: 'kubeadm\W+upgrade|upgrade.cluster\.yml'
  - all:
      - symptom: upgrade-fails
      - words: [etcd, "cert|certificate|pem", "other control plane|another control plane|other master|another master|wrong node|last control plane|last master"]
  - all:
      - about: [upgrade, external etcd|separate etcd|dedicated etcd|standalone etcd, cert|certificate|pem]
      - version: { kubespray: ">=2.26.0" }
fixed: { kubespray: ["2.26.1", "2.27.1", "2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12181
cause: >-
  kubeadm upgrades from one configuration stored in the cluster, which names a single node's certificate files. When etcd
  runs on hosts of its own, the other control plane nodes do not have those.
workaround: >-
  On each control plane node, in `/etc/ssl/etcd/ssl`, link the missing name to that node's own files:
  `ln -s node-<own>.pem node-<other>.pem` and `ln -s node-<own>-key.pem node-<other>-key.pem`. Then run the upgrade again.
fix: With the newer Kubespray, run `upgrade-cluster.yml` again, which links the certificates on every control plane node.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11500
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "[upgrade/apply] FATAL: failed to create etcd client for external etcd: open /etc/ssl/etcd/ssl/node-cp-3.pem: no such file or directory"}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "[upgrade/apply] FATAL: failed to create etcd client: open /etc/kubernetes/ssl/etcd/healthcheck-client.crt: no such file or directory"}
  - expect: possible
    title: "Upgrade with dedicated etcd hosts"
    text: |
      kubeadm wants a pem file that this master does not have.

      Kubespray version: v2.27.0
