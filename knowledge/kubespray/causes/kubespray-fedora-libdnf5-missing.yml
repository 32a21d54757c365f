title: Installing packages fails on Fedora 41 and later
kind: bug
topic: "install python3-libdnf5"
likely:
  - regex: Could not import the libdnf5 python module
possible:
  - words: [libdnf5, missing|not install|not import|not find|require|need]
  - all:
      - about: [fedora 41|fedora 42|fedora 43, package|dnf|dnf5]
      - symptom: task-fails
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12138
cause: >-
  These releases use dnf5, for which Ansible needs `python3-libdnf5` on the node, and Kubespray did not install it.
workaround: Run `dnf install python3-libdnf5` on each node.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12138
examples:
  - expect: likely
    text: |
      TASK [system_packages : Manage packages] ***
      fatal: [node1]: FAILED! => {"msg": "Could not import the libdnf5 python module using /usr/bin/python3. Please install python3-libdnf5 package."}
  - expect: none
    text: |
      dnf5 version 5.2.6
  - expect: none
    title: "Fedora 42: containerd does not start"
    text: |
      I installed python3-libdnf5 and packages install now. containerd then fails to start because of SELinux.
  - expect: none
    title: "Fedora 42 containerd"
    text: |
      The libdnf5 step passes, but containerd fails to start because of SELinux.
  - expect: possible
    title: "Fedora 42 nodes"
    text: |
      The playbook stops at the first package.

      Kubespray version: v2.30.0
