title: remove-node.yml fails when the etcd member is already gone
kind: bug
likely:
  - all:
      - log: Remove member from cluster
      - regex: list object has no element 0
possible:
  - words:
      - remove-node.yml|remove node|remove-node
      - etcd
      - second time|again|rerun|already removed|idempotent
      - fail|failure|error|not idempotent
  - about: [remove-node|remove etcd, etcd, already removed|already gone|not idempotent|second run|second time|not member]
  - about: [etcd node removal|etcd member removal|remove etcd, idempotent|twice|again]
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12949
cause: >-
  The task takes the first member whose address matches the host's, and fails when there is none, as on a second run.
workaround: >-
  Check with `etcdctl member list` that the member is gone. Then take the host out of the `etcd` group only, and run the
  playbook again.
fix: >-
  After upgrading, run `remove-node.yml` again. The correction is also on the `release-2.28`, `release-2.29` and
  `release-2.30` branches, untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12949
  - https://github.com/kubernetes-sigs/kubespray/pull/12961
  - https://github.com/kubernetes-sigs/kubespray/pull/12960
  - https://github.com/kubernetes-sigs/kubespray/pull/12962
examples:
  - expect: likely
    text: |
      TASK [remove-node/remove-etcd-node : Remove member from cluster] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0"}
  - expect: none
    text: |
      TASK [kubernetes/preinstall : Set facts] ***
      fatal: [node1]: FAILED! => {"msg": "The task includes an option with an undefined variable. The error was: list object has no element 0"}
