title: Calico reaches the API server through the service address, not the node's load balancer
kind: bug
possible:
  - words: [kubernetes-services-endpoint, empty|not populate|not set|missing|no data]
  - all:
      - any:
          - regex: calico.*ClusterInformation.*dial tcp 10\.233\.0\.1:443
          - regex: Unable to create token for CNI kubeconfig.*10\.233\.0\.1:443
      - words: [loadbalancer_apiserver_localhost|localhost load balancer|nginx-proxy]
  - all:
      - about: [kubernetes-services-endpoint]
      - version: { kubespray: "<=2.30.0" }
      - not: { words: [ebpf] }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12598
cause: >-
  Kubespray filled the `kubernetes-services-endpoint` ConfigMap only in eBPF mode. Otherwise Calico falls back to the
  `kubernetes` service's address, and fails where that does not work yet.
workaround: >-
  Put `KUBERNETES_SERVICE_HOST` and `KUBERNETES_SERVICE_PORT` of your load balancer in that ConfigMap in `kube-system`,
  and restart calico-node.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12598
examples:
  - expect: possible
    text: |
      The kubernetes-services-endpoint ConfigMap is empty, so Calico tries the service IP.
  - expect: none
    text: |
      Calico runs in eBPF mode and reads kubernetes-services-endpoint as it should.
