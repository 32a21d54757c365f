title: reset.yml and remove-node.yml wait for a typed "yes"
kind: by-design
topic: "set skip_confirmation|set reset_confirmation"
likely:
  - log: "msg: Reset confirmation failed"
  - log: "msg: Delete nodes confirmation failed"
possible:
  - words: ["reset.yml|remove-node.yml|reset playbook", "prompt|confirmation", "non-interactive|awx|pipeline|unattended|without terminal"]
  - about:
      - reset|remove-node
      - prompt|confirmation|type yes
      - non-interactive|noninteractive|awx|pipeline|unattended|automate|automation|jenkins|skip
cause: >-
  Both playbooks ask before they wipe anything, and stop on any answer but `yes`. Without a terminal, as in CI, the
  answer is empty.
fix: >-
  Type `yes` in full. In automation, pass `-e reset_confirmation=yes` to `reset.yml`, or `-e skip_confirmation=yes` to
  `remove-node.yml`. They then wipe Kubernetes and etcd from their hosts without asking.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/playbooks/reset.yml
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/playbooks/remove_node.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Reset confirmation failed"}
  - expect: none
    text: |
      TASK [Check confirmation] ***
      skipping: [cp-1]
  - expect: possible
    title: "How do I run reset.yml from Jenkins?"
    text: |
      It waits at the prompt.
