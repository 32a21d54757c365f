title: The pod range does not fit the number of nodes or of pods per node
kind: misconfiguration
likely:
  - log: Do not schedule more pods on a node than inet addresses are available
  - log: Not enough <*>IPs are available for the desired node count
possible:
  - all:
      - symptom: task-fails
      - words: ["enough network address space|ip range enough for nodes"]
      - not: { log: FAILED! }
  - all:
      - about: [kubelet_max_pods|max pods, kube_network_node_prefix|address space|inet addresses]
      - symptom: task-fails
      - not: { log: "FAILED!" }
unless:
  - regex: 'conditional check .*kube_network_node_prefix.* failed'
cause: >-
  Except with Calico, each node gets one block of `kube_pods_subnet`, whose size is `kube_network_node_prefix`. A block
  must hold `kubelet_max_pods` addresses, and the subnet one block for every node.
fix: >-
  A /24 block allows 254 pods, and a /18 subnet has 64 such blocks. For more pods, lower the prefix or
  `kubelet_max_pods`; for more nodes, widen the subnet. Choose these before installing, since running nodes keep their
  blocks.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md#cluster-variables
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Not enough ipv4 IPs are available for the desired node count."}
  - expect: none
    text: |
      TASK [validate_inventory : Check that ipv4 IP range is enough for the nodes] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
