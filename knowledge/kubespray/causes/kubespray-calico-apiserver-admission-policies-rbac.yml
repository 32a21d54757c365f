title: Calico's API server is not allowed to read validating admission policies
kind: bug
likely:
  - regex: calico-apiserver\W* cannot \w+ resource \W*(validatingadmissionpolicies|validatingadmissionpolicybindings)\b
possible:
  - words:
      - calico-apiserver|calico apiserver|calico api server
      - validatingadmissionpolicy|validatingadmissionpolicies|validatingadmissionpolicybindings|crashloopbackoff|not start|not ready
  - all:
      - about:
          - calico-apiserver|calico api server
          - rbac|permission|forbidden|clusterrole|cluster role|unauthorized|crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up|unavailable|faileddiscoverycheck|missingendpoints
      - version: { kubespray: ">=2.27.0" }
      - not: { regex: 'cannot \w+ resource' }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12654
cause: >-
  The Calico API server watches `validatingadmissionpolicies` and their bindings, and does not become ready without
  them. Kubespray's `calico-webhook-reader` role lacked both.
workaround: >-
  Run `kubectl edit clusterrole calico-webhook-reader` and add `validatingadmissionpolicies` and
  `validatingadmissionpolicybindings` to its resources.
fix: After upgrading, run the playbook again to apply the corrected role.
ask: [container-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13347
  - https://github.com/kubernetes-sigs/kubespray/pull/12654
examples:
  - expect: likely
    text: |
      failed to list *v1.ValidatingAdmissionPolicyBinding: validatingadmissionpolicybindings.admissionregistration.k8s.io is forbidden: User "system:serviceaccount:calico-apiserver:calico-apiserver" cannot list resource "validatingadmissionpolicybindings" in API group "admissionregistration.k8s.io" at the cluster scope
  - expect: possible
    text: |
      After the upgrade the calico-apiserver pod is in CrashLoopBackOff.
  - expect: none
    text: |
      validatingadmissionpolicies.admissionregistration.k8s.io is forbidden: User "system:serviceaccount:kube-system:policy-agent" cannot list resource "validatingadmissionpolicies" in API group "admissionregistration.k8s.io" at the cluster scope
  - expect: possible
    title: "Calico API server after the upgrade"
    text: |
      Its pods stay at 0/1. The log is full of RBAC complaints.

      Kubespray version: v2.28.1
  - expect: none
    title: "Calico API server replicas"
    text: |
      How do I run three?

      Kubespray version: v2.28.1
