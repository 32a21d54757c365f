title: A node has less memory than Kubespray asks for
kind: environment
topic: "set minimal_master_memory_mb|set minimal_node_memory_mb"
likely:
  - log: "assertion: ansible<*>memtotal_mb<*> >= minimal_<*>"
possible:
  - all:
      - symptom: task-fails
      - words: ["stop if memory too small"]
      - not: { log: FAILED! }
  - all:
      - about: [minimal_master_memory_mb|minimal_node_memory_mb|memory too small|memory check]
      - not: { log: "FAILED!" }
cause: >-
  The check wants 1500 MB on a control plane node and 1024 MB on a worker. It counts what the OS reports, which on a 1
  GB machine is less than 1024 MB.
fix: >-
  Give control plane nodes at least 2 GB and workers more than 1 GB. For a throwaway cluster you can lower
  `minimal_master_memory_mb` or `minimal_node_memory_mb`, at the risk of running out of memory.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/README.md#requirements
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/preinstall/tasks/0040-verify-settings.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "ansible_memtotal_mb >= minimal_node_memory_mb", "changed": false, "evaluated_to": false, "msg": "Assertion failed"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Stop if memory is too small for nodes] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
