title: calico-kube-controllers is not allowed to read services
kind: bug
likely:
  - regex: calico-kube-controllers\W* cannot \w+ resource \W*(services)\b
possible:
  - words: [calico-kube-controllers, services, rbac|permission|forbidden|clusterrole|unauthorized|not allowed]
  - all:
      - about: [calico-kube-controllers|calico controller, rbac|permission|forbidden|clusterrole|cluster role|unauthorized]
      - version: { kubespray: ">=2.29.1 <=2.31.0" }
      - not: { regex: 'cannot \w+ resource' }
  - about: [rbac for services|permission for services, calico|kdd]
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12928
cause: >-
  Newer Calico watches services to give out load balancer addresses, and Kubespray's copy of the ClusterRole lacked that
  rule. 2.30.0 added it for the etcd datastore only.
workaround: >-
  Run `kubectl edit clusterrole calico-kube-controllers` and add a rule that allows `get`, `list`, `update` and `watch`
  on `services` and `services/status`.
fix: >-
  After upgrading, run the playbook again to apply the corrected role. The correction is also on the `release-2.29` and
  `release-2.30` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12928
  - https://github.com/kubernetes-sigs/kubespray/pull/12828
  - https://github.com/kubernetes-sigs/kubespray/pull/12983
  - https://github.com/kubernetes-sigs/kubespray/pull/12984
examples:
  - expect: likely
    text: |
      Failed to watch *v1.Service: services is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "services" in API group "" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
