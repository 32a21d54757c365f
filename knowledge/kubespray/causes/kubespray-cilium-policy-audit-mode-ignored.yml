title: cilium_policy_audit_mode is ignored, so policies are enforced
kind: bug
possible:
  - words:
      - cilium_policy_audit_mode
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_policy_audit_mode]
      - not: { regex: "# ?cilium_policy_audit_mode:" }
      - symptom: setting-has-no-effect
  - words: [cilium, policy audit mode|policyAuditMode|policy-audit-mode, not enable|disabled|missing|ignore]
  - all:
      - about: [audit mode|policyauditmode, cilium]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12569
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and the values that it passed had no `policyAuditMode`.
workaround: "Add `policyAuditMode: true` in `roles/network_plugin/cilium/templates/values.yaml.j2`."
fix: >-
  After upgrading, run the playbook again with `--tags cilium`. The correction is also on the `release-2.28` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12569
  - https://github.com/kubernetes-sigs/kubespray/pull/12612
examples:
  - expect: possible
    text: |
      I set cilium_policy_audit_mode in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_policy_audit_mode? I would like to try it.
