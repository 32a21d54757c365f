title: Argo CD's manifest cannot be downloaded for lack of a checksum
kind: bug
likely:
  - all:
      - regex: "argocd : Download_file . Download item"
      - log: has no attribute 'checksum'
possible:
  - all:
      - regex: "argocd : Download_file . Download item"
      - regex: "fatal: .*censored"
  - words:
      - argocd|argo cd|argocd_enabled
      - checksum|download
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|missing
  - all:
      - about: [argocd|argo cd]
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [password] }
overrides: [kubespray-download-error-hidden]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.28.1", "2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12266
cause: >-
  The download task began to require `checksum`, and the Argo CD role passed none. The message is hidden unless
  `unsafe_show_logs` is on.
workaround: >-
  Change `sha256: ""` to `checksum: ""` in `roles/kubernetes-apps/argocd/tasks/main.yml`. The manifest is then not
  verified, as before.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12223
  - https://github.com/kubernetes-sigs/kubespray/pull/12266
  - https://github.com/kubernetes-sigs/kubespray/issues/12466
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/argocd : Download_file | Download item] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: 'dict object' has no attribute 'checksum'"}
  - expect: none
    text: |
      TASK [kubernetes-apps/argocd : Download_file | Download item] ***
      ok: [node1]
  - expect: possible
    title: "No Argo CD with the new release"
    text: |
      The run ends in its role.

      Kubespray version: v2.28.0
  - expect: none
    title: "No Argo CD with the new release"
    text: |
      The run ends in its role.

      Kubespray version: v2.27.0
