title: "cilium_tunnel_mode: disabled no longer selects native routing"
kind: bug
likely:
  - all:
      - log: auto-direct-node-routes cannot be used with tunneling
      - any:
          - regex: 'cilium_tunnel_mode\W+(to\W+|is\W+)?disabled'
          - regex: tunnel-?protocol\W+disabled
possible:
  - log: auto-direct-node-routes cannot be used with tunneling
  - words:
      - cilium_tunnel_mode disabled|tunnelProtocol disabled|cilium_tunnel_mode set disabled
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - words:
      - cilium
      - native routing|routingMode
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable|not support|missing|crashloopbackoff
  - all:
      - about: [native routing|routingmode|routing-mode|cilium_tunnel_mode|direct routing, cilium]
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [null|cidr] }
  - all:
      - symptom: [addon-broken, pod-crashes, pod-network-broken]
      - words: [cilium]
      - field: { cilium_tunnel_mode: "disabled" }
      - version: { kubespray: ">=2.28.0" }
unless:
  - all: [{ regex: 'cilium_tunnel_mode: \W?(vxlan|geneve)' }, { not: { regex: '(cilium_tunnel_mode|tunnel-?protocol)\W+(to\W+)?disabled' } }]
affected: { kubespray: ">=2.28.0" }
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and passes this variable as `tunnelProtocol` without
  setting `routingMode`. Cilium stays in tunnel mode, with a protocol that it does not know.
fix: >-
  Set `cilium_tunnel_mode: ""` and, from 2.29.0, `cilium_extra_values: { routingMode: native }`. On 2.28, add
  `routingMode: native` to `roles/network_plugin/cilium/templates/values.yaml.j2`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13267
  - https://github.com/kubernetes-sigs/kubespray/issues/12532
examples:
  - expect: likely
    text: |
      cilium_tunnel_mode: disabled

      level=fatal msg="auto-direct-node-routes cannot be used with tunneling. Packets must be routed through the tunnel device."
  - expect: none
    text: |
      We use Cilium with native routing, and a worker fails to download kubeadm.
  - expect: none
    title: "Cilium encryption fails"
    text: |
      cilium_tunnel_mode is vxlan, with encryption disabled it works and with wireguard it fails.
  - expect: none
    title: "Cilium autoDirectNodeRoutes with vxlan"
    text: |
      ```
      cilium_tunnel_mode: vxlan
      cilium_auto_direct_node_routes: true
      ```
      ```
      level=fatal msg="auto-direct-node-routes cannot be used with tunneling. Packets must be routed through the tunnel device."
      ```
  - expect: possible
    title: "How do I get native routing with Cilium?"
    text: |
      Traffic between nodes is still encapsulated.

      Kubespray version: v2.29.0
