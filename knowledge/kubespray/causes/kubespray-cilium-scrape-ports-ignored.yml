title: Cilium's scrape port variables are ignored
kind: bug
possible:
  - words:
      - cilium_agent_scrape_port|cilium_operator_scrape_port|cilium_hubble_scrape_port
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_agent_scrape_port|cilium_operator_scrape_port|cilium_hubble_scrape_port]
      - symptom: setting-has-no-effect
  - all:
      - about: [scrape port|metrics port, cilium]
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [not enable|cilium_enable_prometheus] }
affected: { kubespray: ">=2.28.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13370
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passes leave these three variables
  out.
fix: >-
  From 2.29.0, set `prometheus.port`, `operator.prometheus.port` or `hubble.metrics.port` under `cilium_extra_values`.
  The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13370
examples:
  - expect: possible
    text: |
      I set cilium_agent_scrape_port in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_agent_scrape_port? I would like to try it.
