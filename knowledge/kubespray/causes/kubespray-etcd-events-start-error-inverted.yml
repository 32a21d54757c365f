title: Starting etcd-events on a new member stops the run
kind: bug
possible:
  - all:
      - log: Unable to start service etcd-events
      - words: [add|new|scale|replace, etcd|control plane|member]
  - words: [etcd-events, ignore_errors]
  - all:
      - about: [etcd-events|etcd_events_cluster_enabled]
      - symptom: scaling-fails
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13343
cause: >-
  The task should ignore a failed start while the events cluster is healthy, because the member joins later. Its
  condition is inverted.
fix: >-
  Change `!= 0` to `== 0` in the `ignore_errors` of "Ensure etcd-events is running" in `roles/etcd/tasks/configure.yml`.
  The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13343
examples:
  - expect: possible
    text: |
      I am adding a new etcd member.

      TASK [etcd : Configure | Ensure etcd-events is running] ***
      fatal: [node1]: FAILED! => {"msg": "Unable to start service etcd-events: Job for etcd-events.service failed"}
  - expect: none
    text: |
      etcd-events uses a lot of memory.
