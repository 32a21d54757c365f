title: The tag "master" is now "control-plane"
kind: by-design
likely:
  - log: The tag 'master' is removed
possible:
  - all:
      - regex: '(--tags|--skip-tags| -t)[ =]\W?([\w-]+,)*master\b'
      - version: { kubespray: ">=2.29.0" }
  - all:
      - about: [tag master|master tag, ansible|playbook|skip|nothing]
      - version: { kubespray: ">=2.29.0" }
      - not: { words: [branch|git] }
affected: { kubespray: ">=2.28.0" }
cause: >-
  Kubespray 2.29 removed the tag and stops when it is used. Later releases no longer check, so it selects nothing,
  although the upgrade guide still shows it.
fix: >-
  Use `--tags control-plane`, or `--skip-tags control-plane`.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12228
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#component-based-upgrades
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "The tag 'master' is removed. Use 'control-plane' instead"}
  - expect: possible
    text: |
      Kubespray version: v2.30.0

      Nothing changes when I run `ansible-playbook -b cluster.yml --tags=master`.
  - expect: none
    text: |
      Kubespray version: v2.26.0

      Nothing changes when I run `ansible-playbook -b cluster.yml --tags=master`.
