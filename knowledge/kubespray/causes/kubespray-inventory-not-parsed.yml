title: Ansible found no hosts in the inventory that you gave it
kind: misconfiguration
likely:
  - log: No inventory was parsed, only implicit localhost is available
  - all:
      - log: provided hosts list is empty, only localhost is available
      - log: "skipping: no hosts matched"
possible:
  - all:
      - log: Unable to parse <*> as an inventory source
      - log: "Could not match supplied host pattern, ignoring: kube_control_plane"
  - words: ["no hosts matched", "every play|all play|all task|everything|nothing install|nothing happen"]
  - all:
      - about: [no hosts matched|hosts list empty|not parse inventory|inventory not parsed]
      - not: { regex: 'ok=\d\d+|PLAY \[' }
      - not: { words: [calico_rr|bastion|limit] }
cause: >-
  Every play is skipped when the path after `-i` is wrong or the file does not parse. If the path is a folder,
  Kubespray's `ansible.cfg` also makes Ansible pass over the `.ini` files in it.
fix: >-
  Name the file itself, as in `-i inventory/mycluster/inventory.ini`, and check that `ansible-inventory -i <that file>
  --graph` lists your hosts. In the sample, the hosts are commented out.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/ansible.cfg
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/getting_started/getting-started.md#building-your-own-inventory
examples:
  - expect: likely
    text: |
      [WARNING]: Unable to parse /srv/kubespray/inventory/mycluster as an inventory source
      [WARNING]: No inventory was parsed, only implicit localhost is available
  - expect: none
    text: |
      [WARNING]: Could not match supplied host pattern, ignoring: bastion
      PLAY [Install bastion ssh config] ***
      skipping: no hosts matched
  - expect: possible
    title: "Everything says \"no hosts matched\""
    text: |
      The run is over in two seconds.
