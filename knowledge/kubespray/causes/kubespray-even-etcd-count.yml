title: The etcd group has an even number of hosts
kind: misconfiguration
topic: "set ignore_assert_errors"
likely:
  - log: length is not divisibleby
possible:
  - words: [etcd, even number|even count, fail|failure|error|refuse|reject]
  - all:
      - words: [etcd, even number|even count]
      - words: [fail|failure|error|refuse|reject|assertion|not run|not work]
      - not: { words: [avoid even|not use even] }
      # The list of task timings that ends every run.
      - not: { regex: 'even number of etcd hosts -{3}' }
      - not: { log: FAILED! }
  - words:
      - two etcd node|two etcd host|two etcd member|2 etcd node|2 etcd host|four etcd node|4 etcd node|size of etcd group
      - assertion fail|assertion error|assert fail
  - all:
      - about:
          - two etcd|2 etcd nodes|2 etcd hosts|four etcd|even number of etcd
          - possible|support|allow|why|refuse|assert|assertion
      - not: { log: "FAILED!" }
cause: >-
  Kubespray insists on an odd number of etcd members, as an even one survives no more failures than one fewer would.
  Without an `etcd` group, recent releases count `kube_control_plane`.
fix: >-
  List 1, 3 or 5 hosts under `etcd`. If the count is even only while you add, remove or recover a member, pass
  `-e ignore_assert_errors=yes` for that run; it turns off most other checks as well.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/nodes.md#adding-an-etcd-node
  - https://github.com/kubernetes-sigs/kubespray/issues/7198
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "groups.get('etcd', groups.kube_control_plane) | length is not divisibleby 2", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      TASK [validate_inventory : Stop if even number of etcd hosts] ******************
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
  - expect: possible
    text: My inventory has an even number of etcd hosts. The playbook fails right away.
  - expect: possible
    text: With two etcd nodes I only get "Assertion failed".
  - expect: none
    text: Changing the number of etcd nodes fails.
  - expect: none
    text: |
      The ingress gives an error.
      
      validate_inventory : Stop if even number of etcd hosts ---------------- 0.31s
  - expect: possible
    title: "Are two etcd nodes possible?"
    text: |
      We have only two servers, and both should be masters.
