title: cilium_enable_bgp_control_plane does not turn on BGP
kind: bug
possible:
  - words:
      - cilium_enable_bgp_control_plane
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_enable_bgp_control_plane]
      - not: { regex: "# ?cilium_enable_bgp_control_plane:" }
      - symptom: setting-has-no-effect
  - words: [cilium, bgp control plane|bgpControlPlane|enable-bgp-control-plane, not enable|disabled|missing]
  - regex: customresourcedefinitions\S* \W*ciliumbgp\w+.cilium.io\W* not found
  - all:
      - about: [cilium_enable_bgp_control_plane]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [bgp, cilium]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12430
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passed had no `bgpControlPlane`. So
  the BGP CRDs are never created either.
workaround: "Add `bgpControlPlane: { enabled: true }` in `roles/network_plugin/cilium/templates/values.yaml.j2`."
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12430
examples:
  - expect: possible
    text: |
      I set cilium_enable_bgp_control_plane in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_enable_bgp_control_plane? I would like to try it.
  - expect: possible
    title: "No BGP sessions with Cilium"
    text: |
      Our routers see no peers since the upgrade.

      Kubespray version: v2.28.0
