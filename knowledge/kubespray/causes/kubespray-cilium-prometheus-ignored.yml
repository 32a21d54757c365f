title: cilium_enable_prometheus does not turn on the agent's metrics
kind: bug
possible:
  - words:
      - cilium_enable_prometheus
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_enable_prometheus]
      - not: { regex: "# ?cilium_enable_prometheus:" }
      - symptom: setting-has-no-effect
  - words:
      - cilium|cilium-agent
      - prometheus metrics|metrics port|prometheus-serve-addr|9962
      - not expose|not enable|missing|not listen|gone
  - all:
      - about: [cilium_enable_prometheus]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [cilium metrics|cilium agent metrics|cilium prometheus|metrics from cilium|scrape cilium]
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [hubble|scrape_port] }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13142
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passed had no `prometheus.enabled`.
workaround: >-
  From 2.29.0, set `cilium_extra_values: { prometheus: { enabled: true } }`. Before that, add the value to
  `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13142
examples:
  - expect: possible
    text: |
      I set cilium_enable_prometheus in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_enable_prometheus? I would like to try it.
  - expect: possible
    title: "Where did the Cilium metrics go?"
    text: |
      Our dashboards are empty since the upgrade.

      Kubespray version: v2.29.0
