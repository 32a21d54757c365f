title: dns_autoscaler_deployment_nodeselector is overridden by a second nodeSelector
kind: bug
possible:
  - words:
      - dns_autoscaler_deployment_nodeselector
      - ignore|no effect|not work|not apply|not applied|not use|unused|not honor|not respect|not render|not pass|not take effect|nothing happen|not change|not enable
  - all:
      - words: [dns_autoscaler_deployment_nodeselector]
      - symptom: setting-has-no-effect
  - all:
      - about: [dns_autoscaler_deployment_nodeselector]
      - version: { kubespray: ">=2.25.0" }
  - about: [dns-autoscaler, nodeselector|node selector]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13290
cause: The DNS autoscaler's template has `nodeSelector` twice, and the fixed one comes last.
fix: >-
  Delete the second `nodeSelector` from `roles/kubernetes-apps/ansible/templates/dns-autoscaler.yml.j2`. The correction
  is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13290
examples:
  - expect: possible
    text: |
      dns_autoscaler_deployment_nodeselector is ignored.
  - expect: none
    text: |
      The dns-autoscaler pod is Pending for lack of CPU.
  - expect: none
    title: "dns-autoscaler makes too many replicas"
    text: |
      We have four nodes.
