title: cilium_enable_portmap does not make host ports work
kind: bug
possible:
  - words:
      - cilium_enable_portmap
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_enable_portmap]
      - not: { regex: "# ?cilium_enable_portmap:" }
      - symptom: setting-has-no-effect
  - log: 000-cilium-portmap.conflist.cilium_bak
  - words: [cilium, portmap, not work|broken|ignore|rename]
  - all:
      - about: [portmap|hostport|host port, cilium]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12814
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and this variable only wrote a CNI file of its own. Cilium
  sets other CNI files aside while `cilium_cni_exclusive` is on, and the chart was never told to chain portmap.
workaround: >-
  From 2.29.0, set `cilium_extra_values: { cni: { chainingMode: portmap } }`. Before that, add the value to
  `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12814
examples:
  - expect: possible
    text: |
      I set cilium_enable_portmap in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_enable_portmap? I would like to try it.
  - expect: possible
    title: "hostPort is closed since the upgrade"
    text: |
      We use Cilium beside kube-proxy.

      Kubespray version: v2.28.1
