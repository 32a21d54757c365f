title: Kubespray asks openEuler for packages that it names differently
kind: bug
likely:
  - all:
      - regex: openEuler
      - regex: No package (device-mapper-libs|conntrack) available
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11688
cause: >-
  openEuler has `conntrack-tools` and `device-mapper` where Kubespray asked for `conntrack` and `device-mapper-libs`.
workaround: Change the two names in `roles/kubernetes/preinstall/vars/main.yml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11688
examples:
  - expect: likely
    text: |
      OS: openEuler 22.03

      TASK [kubernetes/preinstall : Install packages requirements] ***
      fatal: [node1]: FAILED! => {"failures": ["No package device-mapper-libs available."], "msg": "Failed to install some of the specified packages"}
  - expect: none
    text: |
      OS: openEuler 22.03

      No package htop available.
