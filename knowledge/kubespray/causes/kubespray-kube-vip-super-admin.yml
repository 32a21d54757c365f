title: kube-vip has no rights during kubeadm init, so the VIP stays down
kind: bug
likely:
  - log: '"plndr-cp-lock" is forbidden: User "kubernetes-admin"'
  - all:
      - log: 'User "kubernetes-admin" cannot get resource "leases"'
      - regex: "kube.vip|plndr"
possible:
  - words:
      - kube-vip|kube_vip_enabled
      - kubeadm init|initialize first|initial setup|fresh cluster|new cluster|fresh install|bootstrap
      - fail|failure|break|broke|broken|timeout|time out|hang|stuck
  - words: [kube-vip, "1.29|v1.29|super-admin.conf", fail|failure|break|broke|broken|not work|timeout]
  - all:
      - words: [kube-vip|kube_vip_enabled, first control plane|first master, timeout|time out|hang|stuck|not come up]
      - words: [init|initialize|initialization|install|deploy]
  - all:
      - words: [kube-vip|kube_vip_enabled]
      - words: [vip not come up|vip not assign|vip not bind]
      - words: [init|initialize|fresh install|fresh cluster|new cluster|first control plane]
  - words: [kube-vip, lease|leases|leader election, forbidden|permission|denied]
  - all:
      - about: [kube-vip, install|deploy|init|initialize|fresh|new cluster|bootstrap]
      - version: { kubespray: ">=2.25.0" }
  - all:
      - field: { kube_vip_enabled: true }
      - version: { kubespray: ">=2.25.0" }
      - any:
          - log: error execution phase wait-control-plane
          - words: [initialize first master|kubeadm init, fail|hang|stuck|time out|timeout]
  - about: [super-admin.conf, kube-vip]
unless:
  - version: { kubernetes: "<1.29.0" }
fixed: { kubespray: ["2.25.1", "2.26.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11422
cause: >-
  From Kubernetes 1.29, `admin.conf` gets its rights only late in `kubeadm init`. kube-vip needs them to bring up the
  VIP that kubeadm is waiting for.
workaround: >-
  While `kubeadm init` waits, edit `/etc/kubernetes/manifests/kube-vip.yml` on the first control plane node and change
  the `hostPath` from `admin.conf` to `super-admin.conf`.
fix: After upgrading, install again; kube-vip on the first node then gets `super-admin.conf`.
ask: [kubespray-version, kubernetes-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11229
  - https://github.com/kube-vip/kube-vip/issues/684
examples:
  - expect: likely
    text: |
      E0603 09:12:44.101822       1 leaderelection.go:332] error retrieving resource lock kube-system/plndr-cp-lock: leases.coordination.k8s.io "plndr-cp-lock" is forbidden: User "kubernetes-admin" cannot get resource "leases" in API group "coordination.k8s.io"
  - expect: none
    text: |
      E0603 09:12:44.101822       1 leaderelection.go:332] error retrieving resource lock kube-system/plndr-cp-lock: Get "https://kubernetes:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/plndr-cp-lock": context deadline exceeded
  - expect: possible
    text: We enabled kube-vip on a new cluster. The VIP never comes up.
  - expect: possible
    text: kube-vip is forbidden to read its lease.
  - expect: possible
    title: "No VIP with kube-vip"
    text: |
      On a new cluster, the address never answers.

      Kubespray version: v2.25.0
