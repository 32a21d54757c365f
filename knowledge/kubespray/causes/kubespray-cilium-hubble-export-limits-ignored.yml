title: Hubble's export file settings are in a place that Cilium 1.18 no longer reads
kind: bug
possible:
  - words:
      - cilium_hubble_export_file_max_backups|cilium_hubble_export_file_max_size_mb
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [cilium_hubble_export_file_max_backups|cilium_hubble_export_file_max_size_mb]
      - symptom: setting-has-no-effect
  - regex: hubble\.export\.fileMax(SizeMb|Backups).*(deprecated|removed)
  - all:
      - about: [hubble export, file|size|backups|values|rotation]
      - version: { kubespray: ">=2.29.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12665
cause: >-
  Since 2.28.0 Kubespray installs Cilium from its Helm chart, and Cilium 1.18 moved these two values from
  `hubble.export` to `hubble.export.static`.
workaround: >-
  Move `fileMaxBackups` and `fileMaxSizeMb` under `static:` in `roles/network_plugin/cilium/templates/values.yaml.j2`.
fix: After upgrading, run the playbook again with `--tags cilium`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12665
examples:
  - expect: possible
    text: |
      I set cilium_hubble_export_file_max_backups in my inventory, but it has no effect.
  - expect: none
    text: |
      Which release added cilium_hubble_export_file_max_backups? I would like to try it.
  - expect: none
    title: "Hubble export to Loki"
    text: |
      Is there an example?
