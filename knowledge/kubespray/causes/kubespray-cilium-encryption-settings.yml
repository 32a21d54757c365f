title: Cilium's encryption is enabled with incomplete settings
kind: misconfiguration
likely:
  - log: cilium_ipsec_key should be defined to enable encryption using ipsec
  - log: cilium_encryption_type must be either 'ipsec' or 'wireguard'
  - log: It is not possible to use `cilium_ipsec_enabled` when
possible:
  - all:
      - about: [ipsec|cilium_encryption_enabled, cilium]
      - symptom: [task-fails, addon-broken, pod-crashes]
      - not: { regex: "(^|[^#] )cilium_ipsec_key:|wireguard|converting YAML" }
cause: >-
  `cilium_encryption_enabled` means IPsec unless you say otherwise, and IPsec needs a key from you. The older
  `cilium_ipsec_enabled` cannot be combined with WireGuard.
fix: >-
  Either generate `cilium_ipsec_key` as the docs show, or set `cilium_encryption_type: wireguard`, which needs no key,
  and delete `cilium_ipsec_enabled`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/cilium.md#enable-transparent-encryption
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/cilium/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "cilium_ipsec_key is defined", "changed": false, "evaluated_to": false, "msg": "cilium_ipsec_key should be defined to enable encryption using ipsec"}
  - expect: none
    text: |
      I set cilium_encryption_type to wireguard, and throughput halved.
  - expect: possible
    title: "IPsec with Cilium"
    text: |
      I turned encryption on, and the playbook stops at a check.

      Kubespray version: v2.27.0
