title: A host's name in the inventory is not a valid node name
kind: misconfiguration
likely:
  - log: Hostname must consist of lower case alphanumeric characters
  - log: "assertion: inventory_hostname is match(<*>"
possible:
  - all:
      - symptom: task-fails
      - words: [stop if bad hostname]
      - not: { log: FAILED! }
  - all:
      - about: [hostname|host name|node name, uppercase|upper case|capital|underscore]
      - symptom: task-fails
      - not: { log: "FAILED!" }
cause: >-
  The inventory's name for a host becomes the name of its Kubernetes node, so it cannot hold capitals or underscores.
fix: >-
  Rename the host in the inventory, using only lower-case letters, digits, `-` and `.`, and put the address for SSH in
  `ansible_host`.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"changed": false, "msg": "Hostname must consist of lower case alphanumeric characters, '.' or '-', and must start and end with an alphanumeric character"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if bad hostname] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    title: "Uppercase hostnames"
    text: |
      Our servers are called K8S-A and K8S-B, and the playbook stops at a check.
