title: The Ansible that runs lacks a collection or library that Kubespray needs
kind: environment
topic: "install requirements.txt|install -r requirements.txt"
likely:
  - log: couldn't resolve module/action 'ansible.posix.<*>
  - log: couldn't resolve module/action 'community.general.<*>
  - log: Failed to import the required Python library (netaddr)
  - log: filter requires python<*>netaddr be installed on the ansible controller
  - log: "Unsupported parameters for (community.general.modprobe) module: persistent"
  - log: Python netaddr is not present
  - regex: '(could not load|no filter named) \W*(ansible\.(utils|netcommon)\.\w+|community\.general\.\w+|ipaddr\b)'
  - log: couldn't resolve module/action 'community.crypto.<*>
possible:
  - words: [netaddr|ansible.utils|ansible.posix, missing|not install|not find|not found, fail|failure|error]
  - all:
      - symptom: task-fails
      - words: ["netaddr|ansible.utils|ansible.posix|community.general", "missing|not install|not find|not resolve|not present"]
  - about: [netaddr|ipaddr filter|ipwrap filter|ansible.utils.ipaddr, missing|not install|not find|not load|not import]
cause: >-
  Kubespray needs the full `ansible` package, which brings the collections, and `netaddr` in the same Python. A bare
  `ansible-core`, a distribution's package or an old collection in `~/.ansible/collections` falls short.
fix: >-
  In the checkout, run `python3 -m venv .venv && . .venv/bin/activate && pip install -r requirements.txt` and start the
  playbook from that shell. `ansible-galaxy collection list` shows whether an older copy of a collection comes first.
ask: [ansible-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/ansible.md#installing-ansible
  - https://github.com/kubernetes-sigs/kubespray/issues/11085
  - https://github.com/kubernetes-sigs/kubespray/issues/11342
  - https://github.com/kubernetes-sigs/kubespray/issues/4257
examples:
  - expect: likely
    text: ERROR! couldn't resolve module/action 'ansible.posix.mount'. This often indicates a misspelling, missing collection, or incorrect module path.
  - expect: none
    text: |
      TASK [Check that python netaddr is installed] **********************************
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "template error while templating string: Could not load \"ansible.utils.ipaddr\""}
  - expect: possible
    title: "Trouble with the ipaddr filter"
    text: |
      Ansible comes from apt. It says that it cannot load it.
