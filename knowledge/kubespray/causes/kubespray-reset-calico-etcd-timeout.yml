title: reset.yml hangs removing pods because etcd is already stopped
kind: bug
possible:
  - all:
      - regex: "RETRYING: .*Reset . (stop all cri pods|force remove all cri pods)"
      - regex: calico
  - words: [reset.yml|reset playbook, stop all cri pods|remove all cri pods, hang|stuck|timeout|slow]
  - all:
      - about: [reset, hang|stuck|slow|timeout|time out|forever]
      - any:
          - field: { calico_datastore: "etcd" }
          - words: [calico, etcd datastore]
unless:
  - regex: calico_datastore\W+kdd
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12300
cause: >-
  The reset stopped etcd before it removed the pods. Calico's CNI plugin with the etcd datastore then times out on each
  one.
workaround: "Let it run: the errors are ignored or handled, and the reset goes on."
fix: After upgrading, run `reset.yml` again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12300
examples:
  - expect: possible
    text: |
      reset.yml is stuck at stop all cri pods for half an hour.
  - expect: none
    text: |
      reset.yml is stuck at the confirmation prompt.
