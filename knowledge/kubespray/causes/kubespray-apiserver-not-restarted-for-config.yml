title: The API server keeps its old audit or admission configuration
kind: bug
possible:
  - words:
      - audit policy|audit_policy_custom_rules|audit webhook|admission configuration|admission config
      - change|update|modify
      - not restart|not apply|no effect|not take effect|not reload|not pick up
  - all:
      - about: [audit policy|audit_policy_custom_rules|audit webhook|admission configuration, restart|reload|old rule|old policy]
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12172
cause: >-
  Kubespray rewrote the audit policy, audit webhook, tracing and admission files without restarting the API server,
  which reads them only at start.
workaround: >-
  Restart kube-apiserver on one control plane node at a time, for example with `crictl stop`. With a single node, the
  API is down meanwhile.
fix: After upgrading, a change to these files restarts the API server.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12172
examples:
  - expect: possible
    text: |
      I changed the audit policy and ran the playbook, but the API server does not pick up the change.
  - expect: none
    text: |
      Where does the audit policy end up on the node?
  - expect: possible
    title: "New audit policy rules"
    text: |
      The file on the masters is right. Events follow the old rules until we restart the API server.

      Kubespray version: v2.27.0
