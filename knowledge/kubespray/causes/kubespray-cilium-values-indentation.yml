title: Cilium's values file is invalid YAML when encryption is on
kind: bug
likely:
  - log: "cilium-values.yaml: error converting YAML to JSON<*>mapping values are not allowed"
possible:
  - log: "cilium-values.yaml: error converting YAML to JSON"
  - words:
      - cilium_encryption_enabled|cilium_encryption_type|cilium_ip_masq_agent_enable
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|indentation
  - words: [cilium-values.yaml|values.yaml.j2, indentation|indent]
  - all:
      - about: [cilium, encryption|wireguard|ipsec]
      - symptom: [task-fails, upgrade-fails]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [cilium-values|cilium values, yaml error|invalid yaml|parse|indentation|syntax]
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12280
cause: >-
  The template indented the lines after `encryption.enabled` too far, so the Cilium CLI cannot parse
  `cilium-values.yaml`.
workaround: >-
  Put `#jinja2: trim_blocks: True, lstrip_blocks: True` on the first line in
  `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12280
examples:
  - expect: likely
    text: |
      TASK [network_plugin/cilium : Cilium | Install] ***
      fatal: [node1]: FAILED! => {"cmd": "cilium install", "msg": "non-zero return code", "rc": 1, "stderr": "Error: Unable to install Cilium: failed to parse /etc/kubernetes/cilium-values.yaml: error converting YAML to JSON: yaml: line 66: mapping values are not allowed in this context"}
  - expect: none
    text: |
      error parsing /etc/kubernetes/metallb.yaml: error converting YAML to JSON: yaml: line 6: mapping values are not allowed in this context
  - expect: possible
    title: "Cilium with WireGuard"
    text: |
      The playbook stops at the install task.

      Kubespray version: v2.28.0
