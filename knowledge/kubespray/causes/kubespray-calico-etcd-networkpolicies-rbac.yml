title: With the etcd datastore, calico-kube-controllers may not read network policies
kind: bug
likely:
  - regex: calico-kube-controllers\W* cannot \w+ resource \W*(networkpolicies)\b
possible:
  - words:
      - calico|calico-kube-controllers
      - etcd
      - networkpolicy|networkpolicies|network policy
      - rbac|permission|forbidden|clusterrole|unauthorized|not allowed|not enforce|not apply|not sync
  - all:
      - about: [networkpolicy|network policy, not enforce|not apply|not work|ignore|no effect|not sync]
      - any:
          - field: { calico_datastore: "etcd" }
          - words: [calico, etcd datastore]
  - all:
      - about: [calico, etcd mode|etcd datastore|etcd backend|calico_datastore etcd|etcd, networkpolicy|network policy]
      - version: { kubespray: ">=2.28.0" }
      - not: { regex: 'cannot \w+ resource' }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12344
cause: >-
  With `calico_datastore: etcd`, the controller copies Kubernetes NetworkPolicies into etcd. Its ClusterRole lost the
  rule for `networking.k8s.io`, so changes to policies don't reach Calico.
workaround: >-
  Run `kubectl edit clusterrole calico-kube-controllers` and add a rule that allows `list` and `watch` on
  `networkpolicies` in `networking.k8s.io`.
fix: >-
  After upgrading, run the playbook again to apply the corrected role. The correction is also on the `release-2.27` and
  `release-2.28` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12344
  - https://github.com/kubernetes-sigs/kubespray/pull/12753
  - https://github.com/kubernetes-sigs/kubespray/pull/12587
examples:
  - expect: likely
    text: |
      Failed to watch *v1.NetworkPolicy: networkpolicies.networking.k8s.io is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "networkpolicies" in API group "networking.k8s.io" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
  - expect: possible
    title: "Network policies are ignored"
    text: |
      New ones block nothing.
      ```yaml
      calico_datastore: etcd
      ```

      Kubespray version: v2.28.0
