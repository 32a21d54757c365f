title: The inventory uses the old group names with hyphens
kind: misconfiguration
topic: "rename group|group name"
possible:
  - all:
      - regex: '\[kube-(master|node)\]|\[k8s-cluster:children\]|group_vars/k8s-cluster(/|\.yml)'
      - any:
          - words: ["worker|node|host|kube-node", "skip|not target|not join|not install|ignore|not match"]
          - words: [group_vars, "ignore|not apply|not load|not read|not use|no effect"]
          - regex: 'Could not match supplied host pattern, ignoring: (kube_node|kube_control_plane|k8s_cluster)'
      - version: { kubespray: ">=2.27.0" }
  - all:
      - about: [kube-master|old inventory|legacy group|old group names, group, not target|skip|ignore|not join|no hosts]
      - version: { kubespray: ">=2.27.0" }
  - about:
      - group name|kube-master|kube-node
      - group|inventory
      - group name|hyphen|dash|old inventory|style inventory|legacy
      - kube-master|kube-node|k8s-cluster
      - wrong|differ|different|not target|skip|rename
cause: >-
  The groups are now `kube_control_plane`, `kube_node` and `k8s_cluster`. Kubespray maps `kube-master` and `kube-node`
  only while it runs, and `group_vars` apply only under the name of a group that a host is in.
fix: >-
  Rename the groups in the inventory, and the files and folders under `group_vars` with them.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/inventory.md
  - https://github.com/kubernetes-sigs/kubespray/issues/12625
examples:
  - expect: possible
    text: |
      Kubespray version: v2.28.0

      The workers are skipped.
      [kube-node]
      worker-1
  - expect: none
    text: |
      Kubespray version: v2.28.0

      The workers are skipped.
      [kube_node]
      worker-1
  - expect: possible
    title: "Which group names are right?"
    text: |
      Our inventory has kube-master, and the docs use different ones.
