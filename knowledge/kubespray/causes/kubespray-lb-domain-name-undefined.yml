title: '"Aggregate all SANs" fails when there is no load balancer at all'
kind: bug
likely:
  - all:
      - log: Kubeadm | aggregate all SANs
      - any:
          - regex: (loadbalancer_apiserver|apiserver_loadbalancer_domain_name)\W* is undefined
          - regex: apiserver_loadbalancer_domain_name.*(undef|Mandatory variable)
          - log: Mandatory variable has not been overridden
possible:
  - words: [apiserver_loadbalancer_domain_name, undefined|not define]
  - words: [aggregate all sans, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [aggregate all sans]
  - all:
      - about: [loadbalancer_apiserver_localhost|apiserver_loadbalancer_domain_name]
      - symptom: [task-fails, upgrade-fails]
      - version: { kubespray: ">=2.30.0" }
      - words: [undefined|without load balancer|no load balancer|false]
affected: { kubespray: ">=2.30.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13009
cause: >-
  With `loadbalancer_apiserver_localhost: false` and no `loadbalancer_apiserver`, `apiserver_loadbalancer_domain_name`
  has no value, and the task used it anyway.
workaround: >-
  Set `apiserver_loadbalancer_domain_name: localhost`. Without `loadbalancer_apiserver` it only adds a name to the
  certificate.
fix: After upgrading, run the playbook again. The correction is also on the `release-2.30` branch, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13009
  - https://github.com/kubernetes-sigs/kubespray/pull/13014
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | aggregate all SANs] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: Mandatory variable has not been overridden"}
  - expect: none
    text: |
      TASK [kubernetes/control-plane : Kubeadm | aggregate all SANs] ***
      ok: [node1]
