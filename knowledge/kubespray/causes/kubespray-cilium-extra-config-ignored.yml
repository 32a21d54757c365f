title: cilium_config_extra_vars does not reach Cilium's configuration
kind: bug
possible:
  - words:
      - cilium_config_extra_vars
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_config_extra_vars]
      - not: { regex: "# ?cilium_config_extra_vars:" }
      - symptom: setting-has-no-effect
  - all:
      - about: [cilium_config_extra_vars]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12335
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passed left this variable out.
workaround: >-
  Add `extraConfig: {{ cilium_config_extra_vars | to_json }}` in `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12335
examples:
  - expect: possible
    text: |
      I set cilium_config_extra_vars in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_config_extra_vars? I would like to try it.
  - expect: possible
    title: "Where did my cilium_config_extra_vars go?"
    text: |
      The ConfigMap had them before.

      Kubespray version: v2.28.0
