title: Typha and Calico's API server do not work with the etcd datastore
kind: misconfiguration
likely:
  - log: When using <*> you need to use the kubernetes datastore
possible:
  - all:
      - about: [typha|calico-apiserver|calico api server]
      - any:
          - field: { calico_datastore: "etcd" }
          - words: [etcd datastore]
      - symptom: task-fails
      - not: { log: "FAILED!" }
cause: >-
  `typha_enabled` and `calico_apiserver_enabled` need `calico_datastore: kdd`, and this cluster has `etcd`.
fix: >-
  For a new cluster, use `kdd`. On a running one, turn those two off or migrate Calico's data first; changing the
  variable moves no data.
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/CNI/calico.md#optional--define-datastore-type
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/network_plugin/calico/tasks/check.yml
examples:
  - expect: likely
    text: |
      fatal: [cp-1]: FAILED! => {"assertion": "calico_datastore == \"kdd\"", "changed": false, "evaluated_to": false, "msg": "When using typha you need to use the kubernetes datastore"}
  - expect: none
    text: |
      TASK [network_plugin/calico : Check kdd calico_datastore if typha_enabled] ***
      ok: [cp-1] => {"changed": false, "msg": "All assertions passed"}
