title: The Ansible version is outside the range that this Kubespray release accepts
kind: environment
topic: "install requirements.txt|install -r requirements.txt"
likely:
  - log: Ansible must be between 2.<*>
  - log: Ansible must be <*>2.<*> or higher
  - log: ansible_version.string is version(maximal_ansible_version
  - log: ansible_version.string is version(minimal_ansible_version<*>
possible:
  - words: [ansible version check|check ansible version|ansible version assertion, fail|failure|reject|not pass]
  - all:
      - words: [assertion|assert, about ansible version|on ansible version|of ansible version|for ansible version]
      - words: [fail|failure|stop|error]
  - words:
      - playbook|kubespray|cluster.yml
      - reject ansible|refuse ansible|reject my ansible|complain about ansible version|complain about my ansible version|unsupported ansible version|ansible version not supported
  - all:
      - symptom: task-fails
      - words: ["ansible must be between|maximal_ansible_version|minimal_ansible_version"]
  - words: [ansible version, too old|too new|too high|too low]
  - about:
      - ansible version|ansible-core version|version of ansible
      - must be between|unsupported|not supported|incompatible|assertion|version check
  - all:
      - about:
          - ansible 2.17|ansible 2.18|ansible 2.19|ansible 2.20|ansible-core 2.17|ansible-core 2.18|ansible-core 2.19|ansible-core 2.20|newer ansible|latest ansible
          - supported|compatible|refuse|reject
      - not: { words: [module|collection|filter|deprecation|conditional] }
      - not: { log: "FAILED!" }
cause: Every Kubespray release is tied to one or two minor versions of ansible-core, and the first play refuses any other.
fix: >-
  In the checkout, run `python3 -m venv .venv && . .venv/bin/activate && pip install -r requirements.txt`, and check
  that `ansible-playbook --version` now comes from there. The `quay.io/kubespray/kubespray` image with your release's
  tag also has the right Ansible.
ask: [ansible-version, kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/ansible.md#installing-ansible
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/playbooks/ansible_version.yml
  - https://github.com/kubernetes-sigs/kubespray/issues/12571
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "ansible_version.string is version(minimal_ansible_version, \">=\")", "changed": false, "evaluated_to": false, "msg": "Ansible must be between 2.17.3 and 2.18.0 exclusive - you have 2.14.18"}
  - expect: none
    text: |
      TASK [Check 2.17.3 <= Ansible version < 2.18.0] ********************************
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    text: The first play stops at an assertion about the Ansible version.
  - expect: possible
    text: The playbook complains about my Ansible version.
  - expect: possible
    title: "Is ansible-core 2.20 supported?"
    text: |
      Fedora ships it, and I would rather not keep a virtual environment.
  - expect: none
    title: "Slow fact gathering with Ansible 2.18"
    text: |
      Each host takes a minute.
