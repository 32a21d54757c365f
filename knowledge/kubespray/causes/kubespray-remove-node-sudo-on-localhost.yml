title: remove-node.yml tries to become root on the control machine
kind: bug
likely:
  - all:
      - log: Validate nodes for removal
      - regex: 'fatal: \[localhost\].*(sudo: |sudo password)'
possible:
  - all:
      - any:
          - regex: remove[-_]node\.ya?ml
      - regex: 'fatal: \[localhost\].*(sudo: |sudo password)'
  - words: [remove-node.yml|remove_node.yml|remove-node, localhost, sudo|become|privilege]
  - all:
      - about:
          - remove-node|node removal|remove worker
          - sudo|become password
          - localhost|local machine|control machine|laptop|workstation
      - version: { kubespray: ">=2.28.0" }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12420
cause: >-
  Its first play, which only checks the `node` variable, gathered facts on localhost. With `--become` that needs sudo
  there.
workaround: "Add `become: false` and `gather_facts: false` to the first play of `playbooks/remove_node.yml`."
fix: After upgrading, run `remove-node.yml` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12420
examples:
  - expect: likely
    text: |
      PLAY [Validate nodes for removal] ***

      TASK [Gathering Facts] ***
      fatal: [localhost]: FAILED! => {"module_stderr": "sudo: a password is required\n", "msg": "MODULE FAILURE"}
  - expect: none
    text: |
      PLAY [Validate nodes for removal] ***

      TASK [Gathering Facts] ***
      ok: [localhost]
  - expect: possible
    title: "remove-node.yml wants a password"
    text: |
      It asks for sudo on my laptop, which the other playbooks never do.

      Kubespray version: v2.28.0
