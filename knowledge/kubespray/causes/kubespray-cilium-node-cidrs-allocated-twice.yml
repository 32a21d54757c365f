title: The controller manager allocates pod ranges that Cilium's cluster pool does not use
kind: bug
possible:
  - all:
      - log: CIDRNotAvailable
      - words: [cilium]
  - words: [cilium, allocate-node-cidrs]
  - words: [cilium|ciliumnode, podCIDR, differ|different|mismatch|not match|conflict]
  - about: [podcidr|pod cidr, cilium, cluster-pool|ciliumnode, differ|different|mismatch|not match|outside]
unless:
  - regex: cilium_ipam_mode\W+kubernetes
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13148
cause: >-
  In `cluster-pool` mode Cilium gives each node its range, but Kubespray leaves `allocate-node-cidrs` on. A node's
  `podCIDR` then differs from its pods' addresses, and the allocator can report that it has run out.
fix: >-
  Read the ranges from `kubectl get ciliumnodes`. To stop the second allocator, set `allocate-node-cidrs: "false"` in
  `kube_kubeadm_controller_extra_args` and run `upgrade-cluster.yml`, which drains the nodes in turn. The correction is
  on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/cilium/cilium/issues/37759
  - https://github.com/kubernetes-sigs/kubespray/pull/13148
examples:
  - expect: possible
    text: |
      With Cilium, the podCIDR of each node does not match the addresses of its pods.
  - expect: none
    text: |
      With flannel every node reports CIDRNotAvailable.
