title: Kubespray installs a package that Debian 13 no longer has
kind: bug
likely:
  - all:
      - log: No package matching 'software-properties-common' is available
      - regex: 'trixie|debian\D{0,12}13\b'
possible:
  - log: No package matching 'software-properties-common' is available
  - words: [software-properties-common, "debian 13|trixie"]
  - all:
      - about: [debian 13|debian13|trixie]
      - version: { kubespray: "<=2.29.0" }
      - not: { log: "FAILED!" }
  - about: [software-properties-common]
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12456
cause: Debian 13 dropped `software-properties-common`, and Kubespray asked for it on every Debian and Ubuntu node.
workaround: Delete the `software-properties-common` entry from `roles/system_packages/vars/main.yml` (in Kubespray 2.28).
fix: After upgrading, run the playbook again, which then leaves the package out on Debian 13.
sources: [https://github.com/kubernetes-sigs/kubespray/pull/12456]
examples:
  - expect: likely
    text: |
      The nodes run Debian 13.

      fatal: [cp-1]: FAILED! => {"attempts": 4, "msg": "No package matching 'software-properties-common' is available"}
  - expect: none
    text: |
      The nodes run Debian 13.

      fatal: [cp-1]: FAILED! => {"attempts": 4, "msg": "No package matching 'containerd.io' is available"}
  - expect: possible
    title: "Does it work on Trixie?"
    text: |
      The run ends while it installs packages.

      Kubespray version: v2.28.1
  - expect: none
    title: "Does it work on Trixie?"
    text: |
      The run ends while it installs packages.

      Kubespray version: v2.30.0
