title: The node's Python is too old for this Ansible
kind: environment
topic: "set ansible_python_interpreter"
likely:
  - all:
      - log: future feature annotations is not defined
      - regex: "module_std(out|err)|ansiballz|_payload|during task execution|FAILED!"
  - log: "ansible-core requires a minimum of Python version 3.<*>"
possible:
  - words:
      [
        rhel 8|rocky 8|rocky linux 8|almalinux 8|centos 8|oracle linux 8,
        python 3.6|python3.6|platform-python,
        fail|failure|error|not support,
      ]
  - all:
      - symptom: task-fails
      - log: Could not import the dnf python module
      - regex: '\.el8|(rhel|rocky|alma|centos|oracle)\D{0,16}8\b'
      - version: { ansible: ">=2.17" }
  - all:
      - about: [rhel 8|rhel8|rocky 8|rocky8|rocky linux 8|almalinux 8|alma 8|alma linux 8|centos 8|oracle linux 8|el8]
      - version: { kubespray: ">=2.29.0" }
      - not: { words: [kernel|cgroup|glibc|documentation|docs] }
  - all:
      - symptom: [task-fails, upgrade-fails]
      - regex: '\.el8|\b(rhel|rocky|rocky linux|almalinux|alma linux|centos|oracle linux|enterprise linux) ?8\b'
      - version: { kubespray: ">=2.29.0" }
      - regex: Manage packages|MODULE FAILURE|SyntaxError|dnf python module
  - about:
      - python 3.6|python3.6|platform-python
      - node|target|host|rhel 8|rhel8|rocky 8|rocky8|rocky linux 8|almalinux 8|alma 8|alma linux 8|centos 8|oracle linux 8|el8
cause: >-
  From ansible-core 2.17, which Kubespray needs since 2.29, modules no longer run on Python 3.6. That is the system
  Python of RHEL 8 and its rebuilds. ansible-core 2.18 needs Python 3.8.
fix: >-
  Move the nodes to a newer OS, and until then stay on Kubespray 2.28 with its ansible-core 2.16. A newer
  `ansible_python_interpreter` is not enough on RHEL 8, where package tasks still use the system Python.
ask: [ansible-output, ansible-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11519
  - https://github.com/kubernetes-sigs/kubespray/issues/13487
examples:
  - expect: likely
    text: |
      fatal: [worker-1]: FAILED! => {"changed": false, "module_stdout": "File \"/tmp/ansible_dnf_payload.zip/ansible/module_utils/basic.py\", line 5\r\nSyntaxError: future feature annotations is not defined\r\n", "rc": 1}
  - expect: none
    text: |
      $ python3 scripts/report.py
      SyntaxError: future feature annotations is not defined
  - expect: possible
    title: "Is AlmaLinux 8 still supported?"
    text: |
      The run ends when it installs packages.

      Kubespray version: v2.29.1
  - expect: none
    title: "Is AlmaLinux 8 still supported?"
    text: |
      We plan a new cluster.

      Kubespray version: v2.27.0
