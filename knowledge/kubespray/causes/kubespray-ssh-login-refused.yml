title: Ansible cannot log in to the node over SSH
kind: environment
likely:
  - log: "UNREACHABLE!<*>Permission denied (publickey<*>"
  - log: you must install the sshpass program
possible:
  - log: "UNREACHABLE!<*>Host key verification failed"
  - all:
      - regex: 'UNREACHABLE!.*ssh: (connect to host|Could not resolve hostname)'
      - not: { regex: 'remove[-_]node' }
      - not: { regex: 'ok=[0-9]{3,} .*unreachable=1' }
      - regex: 'ok=[0-9]{1,2} .*unreachable=1|Gather(ing)? Facts|bootstrap.os'
  - all:
      - about: [ssh, permission denied|publickey]
      - symptom: task-fails
      - not: { log: "FAILED!" }
      - not: { words: [bastion] }
cause: >-
  The connection fails before Kubespray does anything on that host. Ansible uses your local user name and keys unless it
  is told otherwise.
fix: >-
  Get `ansible -i <inventory> all -m ping` to pass, with the right `ansible_host`, `-u <user>` and `--private-key
  <file>`. In Kubespray's container image, mount the key as well. Behind a jump host, add a `bastion` group.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/getting_started/getting-started.md#installing-the-cluster
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/inventory.md#bastion-host
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: admin@10.0.1.11: Permission denied (publickey).", "unreachable": true}
  - expect: none
    text: |
      git@github.com: Permission denied (publickey).
  - expect: none
    title: "Host unreachable in the middle of the run"
    text: |
      ```
      TASK [bootstrap-os : Fetch /etc/os-release]
      ok: [n1]
      TASK [network_plugin/calico : Wait]
      fatal: [n1]: UNREACHABLE! => {"msg": "Failed to connect to the host via ssh: ssh: connect to host 10.233.0.5 port 22: No route to host"}
      n1 : ok=512 changed=100 unreachable=1 failed=0
      ```
