title: Nodes wait for a cloud controller that is not running
kind: misconfiguration
possible:
  - all:
      - log: node.cloudprovider.kubernetes.io/uninitialized
      - any:
          - regex: '(untolerated taint|had taint)\W+node\.cloudprovider'
          - words: ["uninitialized|taint", "pending|not remove|stay|remain|stuck|not schedule"]
  - about: [uninitialized taint|taint uninitialized|node.cloudprovider.kubernetes.io/uninitialized]
  - all:
      - about: [coredns|pods, pending, taint]
      - field: { cloud_provider: "external" }
cause: >-
  With `cloud_provider: external`, every node starts with this taint, and only the cloud controller manager removes it.
  Until then CoreDNS and most other pods stay pending.
fix: >-
  If you chose `external_cloud_provider: manual`, install your cloud's controller. Otherwise read its log in
  `kube-system`; one that cannot resolve the cloud's address is itself waiting for CoreDNS, which
  `dns_extra_tolerations` can let start first.
ask: [system-pods]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/cloud_controllers/openstack.md
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/node/templates/kubelet.env.v1beta1.j2
examples:
  - expect: possible
    text: |
      Warning FailedScheduling 0/3 nodes are available: 3 node(s) had untolerated taint {node.cloudprovider.kubernetes.io/uninitialized: true}.
  - expect: none
    text: |
      Warning FailedScheduling 0/1 nodes are available: 1 node(s) had untolerated taint {node-role.kubernetes.io/control-plane: }.
  - expect: possible
    title: "All pods are Pending"
    text: |
      Every node has a taint that I did not set.
      ```yaml
      cloud_provider: external
      ```
