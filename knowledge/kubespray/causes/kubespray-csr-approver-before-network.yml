title: kubelet-csr-approver is installed before its pods can run
kind: bug
possible:
  - all:
      - regex: kubelet-csr-approver.*(timed out waiting for the condition|context deadline exceeded)
      - any:
          - regex: cloud_provider\W+external
          - log: node.cloudprovider.kubernetes.io/uninitialized
          - regex: kube_network_plugin\W+cni\b
          - words: [cloud controller|external cloud provider]
  - words:
      - kubelet-csr-approver
      - cloud controller|ccm|external cloud provider|uninitialized
      - pending|timeout|time out|before|fail
  - all:
      - about: [csr-approver, pending|timeout|time out|hang|stuck|fail]
      - any:
          - field: { cloud_provider: "external" }
          - field: { kube_network_plugin: "cni" }
          - words: [cloud controller|ccm|external cloud provider|uninitialized|kube_network_plugin cni]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12141
cause: >-
  Kubespray installed the chart and waited for it before the cloud controller manager, while the nodes still carry the
  `uninitialized` taint. Before 2.27.0 it also waited with `kube_network_plugin: cni`.
workaround: "Run once with `kubelet_csr_approver_enabled: false`, then again with it on."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12141
  - https://github.com/kubernetes-sigs/kubespray/pull/11704
examples:
  - expect: possible
    text: |
      kubelet-csr-approver stays Pending because the cloud controller is not installed yet.
  - expect: none
    text: |
      kubelet-csr-approver denies the requests of my nodes.
