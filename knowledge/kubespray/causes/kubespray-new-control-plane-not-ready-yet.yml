title: kubeadm upgrade runs before a newly joined control plane node is ready
kind: bug
possible:
  - all:
      - any:
          - log: ERROR ControlPlaneNodesReady
          - log: there are NotReady control-planes in the cluster
      - any:
          - log: upgrade_cluster_setup<*>
          - words: [add|adding|join|joining|replace|new, control plane|master]
  - about: [controlplanenodesready]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12794
cause: >-
  When one run both joins a control plane node and has `upgrade_cluster_setup=true`, kubeadm's `ControlPlaneNodesReady`
  check came straight after the join.
workaround: Wait until `kubectl get nodes` shows the new node as Ready, and repeat the run.
fix: >-
  Kubespray now waits, `control_plane_node_become_ready_tries` times five seconds. The correction is also on the
  `release-2.27`, `release-2.28` and `release-2.29` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12794
  - https://github.com/kubernetes-sigs/kubespray/pull/12922
  - https://github.com/kubernetes-sigs/kubespray/pull/12923
  - https://github.com/kubernetes-sigs/kubespray/pull/12924
examples:
  - expect: possible
    text: |
      The run should join a new control plane node.

      ansible-playbook cluster.yml -e upgrade_cluster_setup=true

      [ERROR ControlPlaneNodesReady]: there are NotReady control-planes in the cluster: [cp4]
  - expect: none
    text: |
      [ERROR CreateJob]: Job "upgrade-health-check" did not complete
