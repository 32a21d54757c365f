title: kubeadm replaces Kubespray's CoreDNS during an upgrade
kind: bug
possible:
  - words:
      - coredns|corefile
      - upgrade|upgrade-cluster.yml
      - overwrite|overwritten|override|overridden|reset to default
      - kubeadm|configmap|config|configuration
  - all:
      - about: [coredns|corefile, upgrade, overwritten|overwrite|reverted|reset to default|lost|default config]
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12028
cause: >-
  Kubespray manages CoreDNS itself, but did not set `dns.disabled` for kubeadm, whose upgrade then applies its own
  ConfigMap and Deployment.
workaround: Run `cluster.yml --tags coredns` after the upgrade to put Kubespray's version back.
fix: From 2.28.1, upgrades to Kubernetes 1.32 or later also skip the `addon/coredns` phase.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12028
  - https://github.com/kubernetes-sigs/kubespray/pull/12306
examples:
  - expect: possible
    text: |
      During the upgrade kubeadm overwrites our CoreDNS ConfigMap.
  - expect: none
    text: |
      CoreDNS answers slowly since the upgrade.
