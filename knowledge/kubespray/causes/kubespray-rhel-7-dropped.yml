title: Kubespray 2.26 dropped CentOS 7 and RHEL 7
kind: environment
possible:
  - all:
      - symptom: [task-fails, upgrade-fails, scaling-fails]
      - any:
          - words: ["on centos 7|on centos7|on rhel 7|on rhel7|on oracle linux 7|centos 7 node|rhel 7 node|run centos 7|use centos 7"]
          - regex: 'Linux 3\.10\.0-\S+\.el7|CentOS Linux 7'
      - version: { kubespray: ">=2.26.0" }
  - all:
      - about: [centos 7|centos7|rhel 7|rhel7|oracle linux 7]
      - version: { kubespray: ">=2.26.0" }
      - not: { words: [from centos 7|from rhel 7|vagrantfile|documentation|docs] }
affected: { kubespray: ">=2.26.0" }
cause: >-
  The code that handled these systems was removed, so tasks can fail on them in many ways.
fix: >-
  Replace the nodes with a supported system while you are on Kubespray 2.25, and upgrade afterwards.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11246
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/README.md#supported-linux-distributions
examples:
  - expect: possible
    text: |
      Kubespray version: v2.27.0

      The playbook fails on our CentOS 7 nodes.
  - expect: none
    text: |
      Kubespray version: v2.24.0

      The playbook fails on our CentOS 7 nodes.
  - expect: possible
    title: "Is CentOS 7 still supported?"
    text: |
      We cannot move before spring.

      Kubespray version: v2.27.0
