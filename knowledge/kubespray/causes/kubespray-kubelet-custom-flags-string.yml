title: kubelet_custom_flags has to be a list since Kubespray 2.27
kind: misconfiguration
possible:
  - all:
      - symptom: [task-fails, upgrade-fails, node-never-joins, node-not-ready]
      - regex: 'kubelet_custom_flags\W?: \W?--[a-z]'
      - version: { kubespray: ">=2.27.0" }
  - regex: 'KUBELET_ARGS=.* - - [a-z] [a-z] [a-z] '
  - all:
      - about: [kubelet_custom_flags, string|character|letter|split|spaces]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.26.0" }
cause: >-
  The template joins the variable's items with spaces, so a plain string is taken apart letter by letter and the kubelet
  does not start.
fix: >-
  Write a list, as in `kubelet_custom_flags: ["--image-credential-provider-bin-dir=/opt/bin"]`, and run the playbook
  again.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11752
  - https://github.com/kubernetes-sigs/kubespray/pull/10643
examples:
  - expect: possible
    text: |
      Kubespray version: v2.27.0

      The node doesn't join. I have:
      kubelet_custom_flags: "--max-pods=200"
  - expect: none
    text: |
      Kubespray version: v2.27.0

      The node doesn't join. I have:
      kubelet_custom_flags: ["--max-pods=200"]
