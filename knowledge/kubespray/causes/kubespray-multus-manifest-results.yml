title: '"Multus | Start resources" fails on multus_manifest_2.results'
kind: bug
likely:
  - log: has no attribute 'multus_manifest_2.results'
possible:
  - words: [multus, start resources, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - all:
      - about: [multus]
      - symptom: [task-fails, upgrade-fails]
      - version: { kubespray: ">=2.26.0" }
      - not: { regex: HTTP Error|error running kubectl|is undefined }
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11434
cause: >-
  The task looked up `multus_manifest_2.results` as if it were the name of one variable, so it fails whenever Multus is
  on.
workaround: >-
  Take that task's `with_items` line in `roles/kubernetes-apps/network_plugin/multus/tasks/main.yml` from 2.27.0.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11794
  - https://github.com/kubernetes-sigs/kubespray/pull/11434
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/network_plugin/multus : Multus | Start resources] ***
      fatal: [node1]: FAILED! => {"msg": "'ansible.vars.hostvars.HostVarsVars object' has no attribute 'multus_manifest_2.results'"}
  - expect: none
    text: |
      TASK [kubernetes-apps/network_plugin/multus : Multus | Start resources] ***
      ok: [node1]
  - expect: possible
    title: "Multus on 2.26"
    text: |
      With it enabled the playbook fails.

      Kubespray version: v2.26.0
