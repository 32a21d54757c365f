title: The Cilium agent is not allowed to read load balancer pools or BGP secrets
kind: bug
likely:
  - regex: kube-system:cilium\W* cannot \w+ resource \W*(ciliumloadbalancerippools)\b
possible:
  - log: kube-system:cilium" cannot get resource "secrets"
  - all:
      - about: [cilium, bgp|ciliumloadbalancerippools, rbac|permission|forbidden|clusterrole|cluster role|unauthorized]
      - version: { kubespray: "<=2.27.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11466
cause: >-
  Kubespray's own ClusterRole for the agent lacked `ciliumloadbalancerippools` and `get` on secrets, which the BGP
  control plane needs.
workaround: >-
  Run `kubectl edit clusterrole cilium` and add `ciliumloadbalancerippools` to the rule that lists
  `ciliumbgppeeringpolicies`.
fix: After upgrading, run the playbook again to apply the corrected role.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11466
examples:
  - expect: likely
    text: |
      ciliumloadbalancerippools.cilium.io is forbidden: User "system:serviceaccount:kube-system:cilium" cannot list resource "ciliumloadbalancerippools" in API group "cilium.io" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
