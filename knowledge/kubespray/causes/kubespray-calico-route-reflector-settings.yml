title: The inventory is incomplete for Calico's route reflectors
kind: misconfiguration
likely:
  - log: A unique cluster_id is required if using calico_rr
  - log: calico_rr must be a child group of k8s_cluster group
cause: >-
  With `peer_with_calico_rr`, Kubespray needs a `cluster_id` in the form of an IPv4 address, and the reflectors have to
  be nodes of the cluster.
fix: >-
  Set `cluster_id`, such as `1.0.0.1`, for the reflectors and the nodes that peer with them, the first control plane
  node included. If you define `k8s_cluster` yourself, list `calico_rr` among its children.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md#optional--bgp-peering-with-route-reflectors
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "cluster_id is defined", "changed": false, "evaluated_to": false, "msg": "A unique cluster_id is required if using calico_rr, and it must be a valid IPv4 address"}
  - expect: none
    text: |
      [WARNING]: Could not match supplied host pattern, ignoring: calico_rr
