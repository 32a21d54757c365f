title: The first control plane or etcd host cannot be new or be removed
kind: by-design
topic: "inventory order|order of hosts|reorder"
possible:
  - words:
      - remove first control plane|remove first master|remove first etcd|replace first control plane|replace first master|replace first etcd|reinstall first control plane|reinstall first master|rebuild first control plane|rebuild first master
  - words:
      - new control plane|new master|new etcd
      - first position|first in list|first in inventory|first in group|first entry|top of list|top of inventory
  - all:
      - symptom: [scaling-fails, node-never-joins, etcd-unhealthy]
      - words: ["remove-node|node removal|replace node|reinstall|rebuild|recreate", "first control plane|first master|first etcd|kube_control_plane 0"]
      - not: { words: ["initialize first|upgrade first"] }
  - words: ["not add first control plane|not added first control plane|not add first master|not added first master|not remove first node|add back first control plane|adding back first control plane|add back first master|adding back first master|re-add first|readd first"]
  - about:
      - first control plane|first master|first etcd|primary master|primary control plane
      - replace|reinstall|rebuild|recreate|re-add|readd|add back|died|dead|lost|decommission
unless:
  - about: [initialize first|upgrade first]
cause: >-
  Kubespray takes the cluster's certificates from the first host of `kube_control_plane` and of `etcd`. An empty
  machine in that place can make a new CA that the others do not trust.
fix: >-
  Put a healthy existing member first in both groups and new hosts last, then run `cluster.yml` (`scale.yml` adds only
  workers). To retire the first host, move it down, run `cluster.yml`, remove it with `remove-node.yml`, which wipes
  Kubernetes and etcd from it, and correct the `server` in the `cluster-info` ConfigMap of `kube-public`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#addingremoval-of-first-kube_control_plane-and-etcd-master
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#1-run-clusteryml
examples:
  - expect: possible
    text: We replaced the first control plane node with a fresh machine, and now it cannot talk to the other two.
  - expect: none
    text: kubeadm fails on the first control plane node, even after I removed the proxy settings.
  - expect: possible
    title: "Our first master died"
    text: |
      Its disk is gone. How do we bring a new machine into its place?
  - expect: none
    title: "Initialize first master fails"
    text: |
      I rebuilt the VM twice, with the same result.
