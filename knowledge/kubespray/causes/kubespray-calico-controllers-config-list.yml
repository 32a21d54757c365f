title: calico-kube-controllers is not allowed to list its own configuration
kind: bug
likely:
  - log: calico-kube-controllers" cannot list resource "kubecontrollersconfigurations"
possible:
  - words:
      - kubecontrollersconfigurations|kubecontrollersconfiguration
      - rbac|permission|forbidden|clusterrole|unauthorized|not allowed
  - about: [kubecontrollersconfigurations, calico]
fixed: { kubespray: ["2.26.1", "2.27.1", "2.28.0"] }
cause: Calico lists `kubecontrollersconfigurations`, and Kubespray's copy of its ClusterRole lacked that verb.
workaround: >-
  Run `kubectl edit clusterrole calico-kube-controllers` and add `list` to the rule for `kubecontrollersconfigurations`.
fix: After upgrading, run the playbook again to apply the corrected role.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12035
  - https://github.com/kubernetes-sigs/kubespray/pull/12038
  - https://github.com/kubernetes-sigs/kubespray/pull/12039
examples:
  - expect: likely
    text: |
      [WARNING][1] kube-controllers/runconfig.go 193: unable to list KubeControllersConfiguration(default) error=connection is unauthorized: kubecontrollersconfigurations.crd.projectcalico.org is forbidden: User "system:serviceaccount:kube-system:calico-kube-controllers" cannot list resource "kubecontrollersconfigurations" in API group "crd.projectcalico.org" at the cluster scope
  - expect: none
    text: |
      services is forbidden: User "system:serviceaccount:default:monitoring" cannot list resource "services" in API group "" at the cluster scope
