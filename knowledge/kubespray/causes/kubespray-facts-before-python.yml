title: Kubespray needs Python on a node before it has installed it
kind: bug
possible:
  - all:
      - regex: "kubespray-defaults : Gather ansible_default_ipv4"
      - regex: 'python\d?\S*: (No such file or directory|not found)'
  - all:
      - about: [flatcar, python, not find|missing|no such file|not install]
      - version: { kubespray: ">=2.25.0 <=2.27.0" }
affected: { kubespray: ">=2.25.0" }
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11441
cause: >-
  The defaults role, which gathers facts, ran before the bootstrap role that installs Python on hosts such as Flatcar.
workaround: Install Python on the nodes first, or swap the two roles in `playbooks/facts.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11441
examples:
  - expect: possible
    text: |
      TASK [kubespray-defaults : Gather ansible_default_ipv4 from all hosts] ***
      fatal: [node1]: FAILED! => {"module_stdout": "/bin/sh: /usr/bin/python3: No such file or directory", "msg": "The module failed to execute correctly"}
  - expect: none
    text: |
      TASK [kubespray-defaults : Gather ansible_default_ipv4 from all hosts] ***
      ok: [node1]
  - expect: possible
    title: "Flatcar hosts cannot be set up"
    text: |
      The first tasks say that Python was not found.

      Kubespray version: v2.26.0
