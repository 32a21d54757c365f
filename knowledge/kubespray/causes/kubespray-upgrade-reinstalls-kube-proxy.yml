title: An upgrade installs kube-proxy although your network plugin replaces it
kind: bug
possible:
  - words:
      - kube-proxy
      - upgrade|upgrade-cluster.yml
      - reinstall|redeploy|recreate|re-create|come back|came back|reappear|installed again|deployed again|enabled again
  - all:
      - words: [kube-proxy, upgrade|upgrade-cluster.yml, install|deploy|create|enable]
      - words: [kube_proxy_remove|cilium_kube_proxy_replacement|calico_bpf_enabled|kube-proxy replacement|ebpf]
  - all:
      - about: [kube-proxy, upgrade, come back|reappear|reinstall|redeploy|recreate|back again]
      - any:
          - field: { kube_proxy_remove: true }
          - words: [cilium|ebpf|kube_proxy_remove|kube-router]
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12306
cause: Kubespray skipped kubeadm's `addon/kube-proxy` phase only at `kubeadm init`, not at `kubeadm upgrade`.
workaround: >-
  If Cilium, Calico or kube-router really serves your services, run `kubectl -n kube-system delete ds kube-proxy` after
  the upgrade. Its rules stay on each node until a reboot.
fix: >-
  The phase is skipped only when you upgrade to Kubernetes 1.32 or later. Remove a kube-proxy that an earlier upgrade
  installed.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11227
  - https://github.com/kubernetes-sigs/kubespray/pull/12306
examples:
  - expect: possible
    text: |
      After the upgrade kube-proxy was installed again, although Cilium replaces it.
  - expect: none
    text: |
      After the upgrade kube-proxy logs a warning about conntrack.
  - expect: possible
    title: "kube-proxy is back again"
    text: |
      We run Cilium in its place. The DaemonSet appeared with the upgrade.

      Kubespray version: v2.28.0
