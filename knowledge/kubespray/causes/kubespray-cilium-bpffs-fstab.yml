title: Kubespray adds a needless bpffs line to /etc/fstab for Cilium
kind: bug
possible:
  - words: [bpf|bpffs|/sys/fs/bpf, fstab|/etc/fstab]
  - words: [ensure bpffs mounted, fail|failure|error|break|broken|crash|crashloop|crashloopbackoff]
  - about: [bpffs|/sys/fs/bpf, mount, twice|duplicate|already mounted|boot]
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13377
cause: The Cilium role mounts `/sys/fs/bpf` through `/etc/fstab`, although systemd or Cilium already mounts it.
fix: >-
  Remove the `bpffs` line from `/etc/fstab`, and the task "Cilium | Ensure BPFFS mounted" from your checkout, or the
  next run adds it again. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/13364
  - https://github.com/kubernetes-sigs/kubespray/pull/13377
examples:
  - expect: possible
    text: |
      Why does Kubespray add a bpffs entry to fstab on every node?
  - expect: none
    text: |
      Kubespray removed the swap entry from fstab.
