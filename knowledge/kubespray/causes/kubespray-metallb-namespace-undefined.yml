title: metallb_namespace has no default
kind: bug
likely:
  - log: "'metallb_namespace' is undefined"
possible:
  - words: [metallb_namespace, undefined|not define|no default]
  - about: [metallb_namespace]
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12860
cause: The variable was set only in the sample `addons.yml`, so an inventory without that line fails.
workaround: "Set `metallb_namespace: metallb-system`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12860
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/metallb : Kubernetes Apps | Lay Down MetalLB] ***
      fatal: [node1]: FAILED! => {"msg": "AnsibleUndefinedVariable: 'metallb_namespace' is undefined"}
  - expect: none
    text: |
      metallb_namespace: metallb-system
