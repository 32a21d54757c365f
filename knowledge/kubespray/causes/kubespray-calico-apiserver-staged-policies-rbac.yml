title: Calico's API server is not allowed to read staged network policies
kind: bug
likely:
  - regex: calico-apiserver\W* cannot \w+ resource \W*(staged\w*networkpolicies)\b
possible:
  - words:
      - stagednetworkpolicies|stagedglobalnetworkpolicies|stagedkubernetesnetworkpolicies
      - rbac|permission|forbidden|clusterrole|unauthorized|not allowed
  - regex: staged\w*networkpolicies\S* is forbidden
  - about:
      - staged network policy|staged policy|stagednetworkpolicies|stagedglobalnetworkpolicies|stagedkubernetesnetworkpolicies
      - calico
  - all:
      - about: [calico-apiserver|calico api server, rbac|permission|forbidden|clusterrole|cluster role|unauthorized]
      - version: { kubespray: ">=2.29.1" }
      - not: { words: [tier] }
      - not: { regex: 'cannot \w+ resource' }
  - all:
      - about: [namespace, terminating|not delete]
      - any:
          - words: [calico-apiserver|calico api server]
          - field: { calico_apiserver_enabled: true }
      - version: { kubespray: ">=2.29.0" }
affected: { kubespray: ">=2.29.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13101
cause: >-
  Calico 3.30 added staged policies, and Kubespray's `calico-crds` role did not list them. Anything that lists every
  resource type, such as garbage collection or deleting a namespace, then gets errors.
workaround: >-
  Run `kubectl edit clusterrole calico-crds` and add `stagednetworkpolicies`, `stagedglobalnetworkpolicies` and
  `stagedkubernetesnetworkpolicies` to the rule that lists `tiers`.
fix: >-
  After upgrading, run the playbook again to apply the corrected role. The correction is also on the `release-2.29` and
  `release-2.30` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13101
  - https://github.com/kubernetes-sigs/kubespray/pull/13113
  - https://github.com/kubernetes-sigs/kubespray/pull/13115
examples:
  - expect: likely
    text: |
      connection is unauthorized: stagednetworkpolicies.crd.projectcalico.org is forbidden: User "system:serviceaccount:calico-apiserver:calico-apiserver" cannot list resource "stagednetworkpolicies" in API group "crd.projectcalico.org" at the cluster scope
  - expect: none
    text: |
      networkpolicies.networking.k8s.io is forbidden: User "system:serviceaccount:default:dev" cannot list resource "networkpolicies" in API group "networking.k8s.io" at the cluster scope
  - expect: possible
    title: "Namespaces stay in Terminating"
    text: |
      It began when we turned on the Calico API server.

      Kubespray version: v2.30.0
