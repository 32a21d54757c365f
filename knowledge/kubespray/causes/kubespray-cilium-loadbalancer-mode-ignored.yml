title: cilium_loadbalancer_mode is ignored, and Cilium stays in SNAT mode
kind: bug
possible:
  - words:
      - cilium_loadbalancer_mode
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_loadbalancer_mode]
      - not: { regex: "# ?cilium_loadbalancer_mode:" }
      - symptom: setting-has-no-effect
  - words: [cilium, dsr|hybrid, still snat|stay snat|remain snat|not apply|ignore]
  - words: [cilium, loadbalancer.mode|bpf-lb-mode, typo|wrong|ignore|missing|not apply]
  - all:
      - about: [cilium_loadbalancer_mode]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [dsr|direct server return, cilium]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [loadbalancer mode|load balancer mode|lb mode, cilium]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12701
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and wrote the key as `loadbalancer` where the chart
  expects `loadBalancer`.
workaround: >-
  From 2.29.0, set `cilium_extra_values: { loadBalancer: { mode: dsr } }`. Before that, add the value to
  `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: >-
  After upgrading, run the playbook again with `--tags cilium`. The correction is also on the `release-2.28` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12701
  - https://github.com/kubernetes-sigs/kubespray/pull/12704
examples:
  - expect: possible
    text: |
      I set cilium_loadbalancer_mode in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_loadbalancer_mode? I would like to try it.
  - expect: possible
    title: "DSR with Cilium"
    text: |
      Backends see the address of the node, not of the client.

      Kubespray version: v2.29.0
