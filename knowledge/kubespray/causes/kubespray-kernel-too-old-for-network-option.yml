title: The node's kernel is too old for a network option that you chose
kind: environment
likely:
  - log: "assertion: ansible<*>kernel<*>.split('-')[0] is version(<*>"
possible:
  - all:
      - symptom: task-fails
      - words: ["kernel version too low", "nftables|cilium|wireguard"]
      - not: { log: FAILED! }
  - all:
      - about: [nftables, kernel, "5.13|too old|too low"]
      - not: { log: "FAILED!" }
cause: >-
  Kubespray asks for kernel 5.13 with `kube_proxy_mode: nftables`, 5.6 with WireGuard encryption, and 4.9.17 with
  Cilium. The failed assertion shows which applies.
fix: >-
  Boot the node into a newer kernel, or do without that option. In place of `nftables`, `kube_proxy_mode` can be
  `iptables` or `ipvs`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/flannel/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "ansible_kernel.split('-')[0] is version('5.13', '>=')", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if kernel version is too low for nftables] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
