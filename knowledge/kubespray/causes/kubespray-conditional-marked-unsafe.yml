title: A security update of Ansible rejects one of Kubespray's assertions
kind: bug
likely:
  - log: Conditional is marked as unsafe
possible:
  - words: [conditional, unsafe, mark|not evaluate]
  - log: The conditional check 'groups.get('kube_control_plane')' failed
  - all:
      - words: [group empty|empty group, check|task|stop if|assertion, fail|failure|error, although|even though|but]
      - version: { kubespray: "<2.24.0" }
      - not: { log: Assertion failed }
fixed: { kubespray: ["2.22.2", "2.23.2", "2.24.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/10699
cause: >-
  Since December 2023, ansible-core (2.14.12, for one) refuses a condition with a template inside it. The check for
  empty groups was written that way, so it fails on a correct inventory.
workaround: >-
  In `roles/kubernetes/preinstall/tasks/0040-verify-settings.yml`, change `groups.get('{{ item }}')` to `groups.get( item )`,
  as the fix does. An older ansible-core also works, but undoes the fix for CVE-2023-5764.
fix: After upgrading, run the playbook again; your inventory needs no change.
sources: [https://github.com/kubernetes-sigs/kubespray/issues/10688]
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "The conditional check 'groups.get('kube_control_plane')' failed. The error was: Conditional is marked as unsafe, and cannot be evaluated."}
  - expect: none
    text: |
      failed: [cp-1] (item=kube_control_plane) => {"assertion": "groups.get('kube_control_plane')", "evaluated_to": false, "msg": "Assertion failed"}
  - expect: possible
    text: Ansible says that a conditional is unsafe and can't be evaluated.
  - expect: possible
    text: "fatal: [cp-1]: FAILED! => {\"msg\": \"The conditional check 'groups.get('kube_control_plane')' failed."
  - expect: possible
    text: |
      Kubespray version: v2.23.1
      
      The check for empty groups fails, although my inventory has hosts in each.
