title: The pod and service ranges are not two separate, valid networks
kind: misconfiguration
likely:
  - log: "kube_service_addresses<*> is not a valid network range"
  - log: "kube_pods_subnet<*> is not a valid network range"
  - log: cannot be the same network segment as kube_service_addresses<*>
possible:
  - all:
      - symptom: task-fails
      - words: ["kube_pods_subnet|kube_service_addresses", "collide|overlap|not valid network"]
      - not: { log: FAILED! }
unless:
  # The assertion could not be evaluated, and Ansible quotes its source.
  - regex: 'netaddr|conditional check .*ipaddr.* failed|Conditionals must have a boolean result'
cause: >-
  `kube_pods_subnet` and `kube_service_addresses` each have to be a network in CIDR form, and one must not lie within
  the other. The same goes for their `_ipv6` twins.
fix: >-
  Give each a network address and prefix of its own, as the defaults `10.233.64.0/18` and `10.233.0.0/18` do, and keep
  both clear of the nodes' network.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/ansible/vars.md#cluster-variables
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/validate_inventory/tasks/main.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "kube_pods_subnet | ansible.utils.ipaddr(kube_service_addresses) | string == 'None'", "changed": false, "evaluated_to": false, "msg": "kube_pods_subnet cannot be the same network segment as kube_service_addresses"}
  - expect: none
    text: |
      TASK [validate_inventory : Check that kube_pods_subnet does not collide with kube_service_addresses] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
