title: calico-kube-controllers is not allowed to create tiers
kind: bug
likely:
  - regex: calico-kube-controllers\W* cannot \w+ resource \W*(tiers)\b
possible:
  - log: Unauthorized to create tier
  - words:
      - calico-kube-controllers
      - tiers|tier
      - rbac|permission|forbidden|clusterrole|unauthorized|not allowed|not create
  - all:
      - about: [calico-kube-controllers|calico controller, rbac|permission|forbidden|clusterrole|cluster role|unauthorized|tier]
      - version: { kubespray: ">=2.27.0 <=2.28.0" }
      - not: { regex: 'cannot \w+ resource' }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12169
cause: >-
  Calico 3.29 creates its default policy tiers at start, and Kubespray's copy of the ClusterRole did not cover `tiers`.
workaround: >-
  Run `kubectl edit clusterrole calico-kube-controllers` and add `tiers` to the rule that lists `ipamblocks`.
fix: >-
  After upgrading, run the playbook again to apply the corrected role. The correction is also on the `release-2.27`
  branch, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11942
  - https://github.com/kubernetes-sigs/kubespray/pull/12169
  - https://github.com/kubernetes-sigs/kubespray/pull/12481
examples:
  - expect: likely
    text: |
      [WARNING][1] kube-controllers/client.go 417: Unauthorized to create tier adminnetworkpolicy. error=connection is unauthorized: tiers.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot create resource "tiers" in API group "crd.projectcalico.org" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
