title: '"Remove orphaned binary" fails on a read-only /usr'
kind: noise
likely:
  - regex: 'Read-only file system: b?\W*/usr/bin/runc'
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12669
cause: >-
  Kubespray tried to delete `/usr/bin/runc` on Flatcar and Fedora CoreOS too. The error is ignored, and the run goes on.
fix: Nothing needs doing.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12669
examples:
  - expect: likely
    text: |
      TASK [container-engine/runc : Runc | Remove orphaned binary] ***
      fatal: [node1]: FAILED! => {"msg": "unlinking failed: [Errno 30] Read-only file system: b'/usr/bin/runc'"}
      ...ignoring
  - expect: none
    text: |
      [Errno 30] Read-only file system: b'/usr/local/bin/etcd'
