title: scale.yml cannot add a control plane or etcd node
kind: by-design
possible:
  - words: ["scale.yml|scale playbook", "add control plane|adding control plane|add master|adding master|add new control plane|adding new control plane|add new master|adding new master|second master|second control plane|another master|another control plane|additional master|additional control plane|add etcd|adding etcd|new etcd"]
  - all:
      - regex: 'ansible-playbook .*scale\.ya?ml'
      - words: ["add control plane|adding control plane|add master|adding master|add new control plane|adding new control plane|add new master|adding new master|add second master|adding second master|add second control plane|adding second control plane|add another master|adding another master|add another control plane|adding another control plane|add etcd|adding etcd|add new etcd|adding new etcd"]
  - about:
      - scale.yml|scale.yaml|scale playbook
      - new master|new control plane|second master|second control plane|more masters|more control plane|master not join|control plane not join
  - all:
      - about:
          - add master|add control plane|add new master|add new control plane|add another master|add another control plane|add second master|single master to ha|single master to multi
          - how i|how we|how add|possible|correct way|right way
      - not: { symptom: [task-fails, scaling-fails] }
unless:
  - words: ["new worker|add worker|adding worker", "not join|fail|error"]
cause: >-
  That playbook sets up only the hosts in `kube_node`, and does not extend the control plane or the etcd cluster.
fix: >-
  Put the new host last in `kube_control_plane` and run `cluster.yml`. For an etcd member, follow the guide, which also
  keeps their number odd.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#addingreplacing-a-control-plane-node
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#adding-an-etcd-node
examples:
  - expect: possible
    text: |
      I ran scale.yml to add a new master, and it never shows up.
  - expect: none
    text: |
      I ran scale.yml to add a new worker, and the task on the first master is slow.
  - expect: possible
    title: "How do I add another master?"
    text: |
      We began with one and now want three.
