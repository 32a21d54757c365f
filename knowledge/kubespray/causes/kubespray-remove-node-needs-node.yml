title: remove-node.yml was not told which node to remove
kind: misconfiguration
likely:
  - log: No nodes specified for removal
affected: { kubespray: ">=2.27.0" }
cause: >-
  The playbook takes its targets from the variable `node`, not from `--limit`. Since Kubespray 2.28 it stops without
  one, where it used to select every node.
fix: >-
  Pass `-e node=<name>`, with the name from the inventory and commas between several. Those nodes are drained and wiped.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#3-remove-an-old-node-with-remove-nodeyml
  - https://github.com/kubernetes-sigs/kubespray/pull/12085
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "node is defined", "changed": false, "evaluated_to": false, "msg": "No nodes specified for removal. The `node` variable must be set explicitly."}
  - expect: none
    text: |
      TASK [Assert that nodes are specified for removal] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
