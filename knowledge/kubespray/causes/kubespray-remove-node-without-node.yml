title: remove-node.yml without a node acts on all of them
kind: bug
possible:
  - words:
      - remove-node.yml|remove_node.yml|remove-node playbook
      - all nodes|every node|all workers|whole cluster|entire cluster
      - removed|reset|wiped|deleted|drained
      - without|forgot|not specify|not set|instead
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12085
cause: Without `-e node=...`, the playbook fell back to whole groups, and drained and reset every worker.
workaround: Always pass `-e node=<name>`.
fix: After upgrading, the playbook refuses to run without `node`. Bring wiped nodes back with `scale.yml`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12085
examples:
  - expect: possible
    text: |
      I forgot the node variable and remove-node.yml reset all workers.
  - expect: none
    text: |
      remove-node.yml gathers facts from all nodes, which is slow.
