title: kube-controller-manager is not allowed to get Calico tiers
kind: bug
likely:
  - all:
      - log: Operation on Calico tiered policy is forbidden
      - any:
          - log: PartialObjectMetadata
          - log: garbagecollector.go<*>
          - log: kube-controller-manager
  - regex: system:kube-controller-manager\W* cannot \w+ [^:]*\btier
possible:
  - log: Operation on Calico tiered policy is forbidden
  - words: [kube-controller-manager|controller manager|garbage collector, calico, tier|tiers|tiered]
  - all:
      - about: [garbage collection|garbage collector|not garbage collected|orphaned pods|cascading delete]
      - any:
          - words: [calico-apiserver|calico api server]
          - field: { calico_apiserver_enabled: true }
  - about:
      - tier|tiered
      - calico
      - rbac|permission|forbidden|clusterrole|cluster role|unauthorized
      - controller manager|garbage|calico-apiserver|calico api server
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13100
cause: >-
  From Calico 3.29, its API server lists policies only for users who may get their tier. Kubespray left out the role
  that allows this to the controller manager, whose garbage collector then cannot sync.
workaround: >-
  Run `kubectl create clusterrole calico-tier-getter --verb=get --resource=tiers.projectcalico.org`, then `kubectl
  create clusterrolebinding calico-tier-getter --clusterrole=calico-tier-getter --user=system:kube-controller-manager`.
fix: >-
  After upgrading, run the playbook again to apply the corrected role. The correction is also on the `release-2.28`,
  `release-2.29` and `release-2.30` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12480
  - https://github.com/kubernetes-sigs/kubespray/pull/13100
  - https://github.com/projectcalico/calico/issues/9527
  - https://github.com/kubernetes-sigs/kubespray/pull/13116
  - https://github.com/kubernetes-sigs/kubespray/pull/13114
  - https://github.com/kubernetes-sigs/kubespray/pull/13112
examples:
  - expect: likely
    text: |
      W0819 19:39:27.916191 1 reflector.go:561] failed to list *v1.PartialObjectMetadata: globalnetworkpolicies.projectcalico.org is forbidden: Operation on Calico tiered policy is forbidden
  - expect: none
    text: |
      globalnetworkpolicies.projectcalico.org is forbidden: User "system:serviceaccount:default:dev" cannot list resource "globalnetworkpolicies" in API group "projectcalico.org" at the cluster scope
  - expect: possible
    title: "Garbage collection has stopped"
    text: |
      Pods outlive their ReplicaSets.
      ```yaml
      calico_apiserver_enabled: true
      ```

      Kubespray version: v2.29.1
