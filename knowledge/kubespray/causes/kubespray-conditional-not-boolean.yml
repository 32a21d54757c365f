title: Ansible 2.19 refuses a condition whose value is not a boolean
kind: environment
topic: "set allow_broken_conditionals"
likely:
  - log: Conditionals must have a boolean result
  - log: Conditional result (<*>) was derived from value of type
possible:
  - all:
      - symptom: task-fails
      - words: ["ansible 2.19|core 2.19|ansible 12|ansible 2.20|core 2.20|ansible 13", "conditional|boolean"]
  - about:
      - conditional|allow_broken_conditionals
      - boolean|broken conditionals
      - "2.19|2.20|ansible 12|ansible 13|allow_broken_conditionals"
  - all:
      - about: [ansible 2.19|core 2.19|ansible 12|ansible 2.20|core 2.20|ansible 13]
      - symptom: task-fails
      - not: { log: "FAILED!" }
      - not: { words: [version check|must be between|assertion] }
cause: >-
  From ansible-core 2.19, a `when` or an assertion has to give a real boolean. Some of Kubespray's give a string or a
  list, and so does a variable passed as `-e name=true`.
fix: |-
  - Kubespray 2.31 and earlier do not support ansible-core 2.19: install the checkout's `requirements.txt` in a virtualenv.
  - If the error names `<CLI option '-e'>`, pass JSON, as in `-e '{"drain_fallback_enabled": true}'`.
  - Otherwise the condition at the error's `Origin` needs mending. Until then, Ansible's `ALLOW_BROKEN_CONDITIONALS` option lets it pass.
ask: [ansible-version, ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13524
  - https://github.com/kubernetes-sigs/kubespray/issues/13547
  - https://github.com/kubernetes-sigs/kubespray/pull/13304
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Task failed: Conditional result (True) was derived from value of type 'str' at 'playbooks/ansible_version.yml:26:15'. Conditionals must have a boolean result."}
  - expect: none
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "The conditional check 'result.rc == 0' failed. The error was: 'dict object' has no attribute 'rc'"}
  - expect: possible
    title: "Playbook stops with ansible-core 2.19"
    text: |
      With 2.18 the same inventory goes through.
