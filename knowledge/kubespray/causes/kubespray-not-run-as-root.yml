title: The playbook is not running as root on the nodes
kind: misconfiguration
topic: "set ansible_become"
likely:
  - log: "groupadd: Permission denied"
  - log: "[ERROR IsPrivilegedUser]: user is not running as root"
  - log: "FAILED!<*>This command has to be run under the root user"
possible:
  - regex: 'fatal: .*Permission denied: b?\W*/(etc/(kubernetes|ssl/etcd|systemd)|usr/local/bin)'
  - regex: 'FAILED!.*(are you root\?|Interactive authentication required|Destination /(etc|usr)\S* not writable)'
  - log: "FAILED!<*>Missing sudo password"
  - log: "FAILED!<*>sudo: a password is required"
  - about: [without root|non-root user|without sudo|without become, playbook|cluster.yml|ansible, permission denied]
unless:
  - regex: 'fatal: \[(\S+ -> )?localhost\].*(sudo password|password is required)'
  - regex: 'fatal: \[(\S+ -> )?localhost\].*Permission denied'
cause: Nearly every task needs root, and Kubespray leaves it to you to turn on privilege escalation.
fix: >-
  Add `--become`, and `-K` if sudo asks for a password. If you pass it already, check that `--become-user` is `root` and that no
  `ansible_become` or `ansible_become_user` in the inventory overrides it.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/README.md#requirements
  - https://github.com/kubernetes-sigs/kubespray/issues/563
  - https://github.com/kubernetes-sigs/kubespray/issues/12055
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "groupadd: Permission denied.\ngroupadd: cannot lock /etc/group; try again later.\n", "name": "kube-cert"}
  - expect: none
    text: |
      fatal: [cp-1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: admin@10.0.1.11: Permission denied (publickey).", "unreachable": true}
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"msg": "Missing sudo password"}
