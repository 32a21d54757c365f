title: Cilium's CPU and memory variables are ignored
kind: bug
possible:
  - words:
      - cilium_memory_limit|cilium_cpu_limit|cilium_memory_requests|cilium_cpu_requests
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_memory_limit|cilium_cpu_limit|cilium_memory_requests|cilium_cpu_requests]
      - not: { regex: "# ?(cilium_memory_limit|cilium_cpu_limit|cilium_memory_requests|cilium_cpu_requests):" }
      - symptom: setting-has-no-effect
  - words:
      - cilium|cilium-agent
      - resource limits|resource requests|requests and limits
      - ignore|missing|not set|not apply
  - all:
      - about: [cilium_memory_limit|cilium_cpu_limit|cilium_memory_requests|cilium_cpu_requests]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [cilium, resource limits|resource requests|requests and limits|besteffort]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13092
cause: Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passed had no `resources`.
workaround: >-
  From 2.29.0, set `cilium_extra_values: { resources: { ... } }`. Before that, add the value to
  `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: >-
  Once they apply, so do their defaults, a limit of 500M and 500m. Raise those before you upgrade if your agents use
  more.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13092
examples:
  - expect: possible
    text: |
      I set cilium_memory_limit in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_memory_limit? I would like to try it.
