title: The CoreDNS disruption budget or the secondary nodelocaldns fails with an undefined variable
kind: bug
likely:
  - regex: \b(coredns|nodelocaldns)\W* is undefined
  - regex: (coredns-poddisruptionbudget|nodelocaldns-second-daemonset).yml.j2 if .*undefined
possible:
  - words:
      - coredns_pod_disruption_budget|enable_nodelocaldns_secondary
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|undefined
  - all:
      - about: [coredns_pod_disruption_budget|enable_nodelocaldns_secondary|coredns pdb|coredns poddisruptionbudget|secondary nodelocaldns]
      - version: { kubespray: ">=2.27.0" }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.27.1", "2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11952
cause: >-
  Two template names lack their quotes, so Ansible reads them as variables when `coredns_pod_disruption_budget` or
  `enable_nodelocaldns_secondary` is on.
workaround: Put quotes around the two file names in `roles/kubernetes-apps/ansible/vars/main.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11952
examples:
  - expect: likely
    text: |
      TASK [kubernetes-apps/ansible : Kubernetes Apps | CoreDNS] ***
      fatal: [node1]: FAILED! => {"msg": "'coredns' is undefined"}
  - expect: none
    text: |
      TASK [kubernetes-apps/ansible : Kubernetes Apps | nodelocalDNS] ***
      fatal: [node1]: FAILED! => {"msg": "'enable_nodelocaldns' is undefined"}
