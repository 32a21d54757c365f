title: Flannel uses iptables although kube-proxy runs in nftables mode
kind: bug
possible:
  - all:
      - log: Timeout when waiting for file /run/flannel/subnet.env
      - any:
          - regex: kube_proxy_mode\W+nftables
          - regex: (Rocky Linux|AlmaLinux|RHEL|Enterprise Linux) 10\b
  - words:
      - flannel
      - nftables|EnableNFTables
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|still|not use|not set
  - about: [flannel, nftables|enablenftables]
  - all:
      - about: [flannel, rocky 10|rocky linux 10|almalinux 10|rhel 10]
      - symptom: [task-fails, addon-broken, pod-crashes]
affected: { kubespray: ">=2.29.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13291
cause: >-
  Kubespray does not set Flannel's `EnableNFTables`. On hosts without iptables support, such as Rocky Linux 10, Flannel
  fails and never writes `subnet.env`.
fix: >-
  Add `"EnableNFTables": true,` to `net-conf.json` in `roles/network_plugin/flannel/templates/cni-flannel.yml.j2`, and
  run the playbook again. The correction is on `master`, and in no release up to 2.31.0.
ask: [cni-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13291
examples:
  - expect: possible
    text: |
      kube_proxy_mode: nftables

      TASK [network_plugin/flannel : Flannel | Wait for flannel subnet.env file presence] ***
      fatal: [node1]: FAILED! => {"msg": "Timeout when waiting for file /run/flannel/subnet.env"}
  - expect: none
    text: |
      kube_proxy_mode: ipvs

      TASK [network_plugin/flannel : Flannel | Wait for flannel subnet.env file presence] ***
      fatal: [node1]: FAILED! => {"msg": "Timeout when waiting for file /run/flannel/subnet.env"}
  - expect: possible
    title: "Flannel on Rocky Linux 10"
    text: |
      Its pods crash on all nodes.

      Kubespray version: v2.30.0
