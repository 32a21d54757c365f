title: remove-node.yml expects the node to be reachable unless told otherwise
kind: by-design
topic: "set reset_nodes|set allow_ungraceful_removal"
possible:
  - all:
      - log: UNREACHABLE!
      - regex: 'remove[-_]node\.ya?ml'
  - words:
      [
        remove-node|remove-node.yml|remove node|remove worker|delete node,
        offline|unreachable|not reachable|dead|powered off,
        fail|failure|hang|stuck|not work|not remove|not delete,
      ]
  - words: [not remove|not delete, node|worker, offline|unreachable|not reachable|dead|powered off]
  - all:
      - symptom: scaling-fails
      - words: ["remove-node|remove_node|remove node|node removal"]
      - words: ["node|host|machine|server|vm|worker", "offline|unreachable|not reachable|dead|powered off|shut down|destroyed"]
  - about:
      - remove-node|remove_node|remove dead|remove failed node|remove broken node|remove offline|remove unreachable|remove worker|delete node|node removal
      - node|worker|master
      - offline node|node offline|unreachable|dead|died|powered off|no longer exist|already deleted vm|destroyed|hardware failure
unless:
  - regex: 'reset_nodes\W+(false|no)\b'
cause: The playbook drains the node and then logs in to wipe it. On a machine that is down, neither step can finish.
fix: >-
  Keep the node in the inventory and run `remove-node.yml -e node=<name> -e reset_nodes=false -e allow_ungraceful_removal=true`.
  That deletes the node without waiting for its pods or volumes, so make sure that the machine stays off.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#3-remove-an-old-node-with-remove-nodeyml
examples:
  - expect: possible
    text: |
      $ ansible-playbook -i inventory/prod -b remove-node.yml -e node=worker-3
      fatal: [worker-3]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 10.0.1.23 port 22: No route to host", "unreachable": true}
  - expect: none
    text: |
      $ ansible-playbook -i inventory/prod -b remove-node.yml -e node=worker-3 -e reset_nodes=false -e allow_ungraceful_removal=true
      fatal: [worker-3]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 10.0.1.23 port 22: No route to host", "unreachable": true}
  - expect: possible
    title: "How do I remove a dead worker?"
    text: |
      Its mainboard is gone, and it will not come back.
