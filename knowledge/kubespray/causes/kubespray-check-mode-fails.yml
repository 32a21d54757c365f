title: The playbooks do not get through Ansible's check mode
kind: by-design
possible:
  - log: check mode and async cannot be used on same task
  - all:
      - symptom: task-fails
      - any:
          - regex: 'ansible-playbook .* --check\b'
          - words: ["check mode|dry run|dry-run", "fail|error|break|not work"]
  - about: [check mode|dry run|check_mode, playbook|cluster.yml|ansible|upgrade|kubespray]
cause: >-
  With `--check`, Ansible skips commands whose output later tasks need, and those then fail on an empty or missing
  value. Only some of Kubespray's tasks allow for that.
fix: >-
  Such a failure says little about a real run. Try the change on a test cluster, without `--check`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/8584
  - https://github.com/kubernetes-sigs/kubespray/issues/6870
  - https://github.com/kubernetes-sigs/kubespray/issues/12179
examples:
  - expect: possible
    text: |
      $ ansible-playbook -i inventory/prod/hosts.yaml cluster.yml -b --check --diff
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Input version value cannot be empty"}
  - expect: none
    text: |
      $ ansible-playbook -i inventory/prod/hosts.yaml cluster.yml -b --diff
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Input version value cannot be empty"}
  - expect: possible
    title: "Is there a dry run?"
    text: |
      We would like to see what cluster.yml would change.
