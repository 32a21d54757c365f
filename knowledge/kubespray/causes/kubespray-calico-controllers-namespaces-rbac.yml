title: calico-kube-controllers is not allowed to read namespaces or IPAM configuration
kind: bug
likely:
  - regex: calico-kube-controllers\W* cannot \w+ resource \W*(namespaces|ipamconfigs)\b
possible:
  - words:
      - calico-kube-controllers
      - namespaces|ipamconfigs
      - rbac|permission|forbidden|clusterrole
      - missing|lack|forbidden|not list
  - all:
      - about: [calico-kube-controllers|calico controller, rbac|permission|forbidden|clusterrole|cluster role|unauthorized]
      - version: { kubespray: ">=2.31.0" }
      - not: { regex: 'cannot \w+ resource' }
affected: { kubespray: ">=2.29.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13375
cause: >-
  Calico 3.31 watches namespaces, and also uses `ipamconfigs`. Kubespray's ClusterRole for the Kubernetes datastore has
  neither.
fix: >-
  Run `kubectl edit clusterrole calico-kube-controllers` and allow `get`, `list` and `watch` on `namespaces`, and add
  `ipamconfigs` to the rule that lists `ipamblocks`. The next playbook run undoes that unless you edit
  `calico-kube-cr.yml.j2` too. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13374
  - https://github.com/kubernetes-sigs/kubespray/pull/13375
examples:
  - expect: likely
    text: |
      Failed to watch *v1.Namespace: namespaces is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "namespaces" in API group "" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
  - expect: possible
    title: "calico-kube-controllers fills its log"
    text: |
      Every line is about a missing permission.

      Kubespray version: v2.31.0
