title: calico-kube-controllers is not allowed to watch host endpoints
kind: bug
likely:
  - log: 'kube-system:calico-kube-controllers" cannot watch resource "hostendpoints"'
possible:
  - words: ["calico-kube-controllers|calico controller", "hostendpoints|host endpoints", "forbidden|permission|rbac|unauthorized|not watch|missing"]
  - about: [hostendpoints, calico, rbac|permission|forbidden|clusterrole|cluster role|unauthorized]
  - all:
      - about:
          - calico-kube-controllers|calico controller
          - rbac|permission|forbidden|clusterrole|cluster role|unauthorized|crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up
      - version: { kubespray: ">=2.29.0" }
      - not: { regex: 'cannot \w+ resource' }
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12641
cause: The Calico release in Kubespray 2.29.0 watches host endpoints, and Kubespray's copy of its ClusterRole lacked that verb.
workaround: Run `kubectl edit clusterrole calico-kube-controllers` and add `watch` to the rule for `hostendpoints`.
fix: After upgrading, run the playbook again to apply the corrected role.
sources: [https://github.com/kubernetes-sigs/kubespray/issues/12640]
examples:
  - expect: likely
    text: |
      [WARNING][14] kube-controllers/watchercache.go 355: Failed to create watcher; will retry. error=connection is unauthorized: hostendpoints.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot watch resource "hostendpoints" in API group "crd.projectcalico.org"
  - expect: none
    text: |
      namespaces is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "namespaces" in API group "" at the cluster scope
  - expect: possible
    text: calico-kube-controllers keeps logging that it has no permission for hostendpoints.
  - expect: possible
    title: "calico-kube-controllers after going to 2.29"
    text: |
      It logs permission errors every few seconds.

      Kubespray version: v2.29.0
  - expect: none
    title: "calico-kube-controllers on control plane nodes"
    text: |
      How do I keep it off the workers?

      Kubespray version: v2.29.0
