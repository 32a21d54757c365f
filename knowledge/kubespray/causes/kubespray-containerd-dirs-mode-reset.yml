title: Every run resets the mode of containerd's data and state directories
kind: bug
possible:
  - words:
      - /var/lib/containerd|/run/containerd|containerd_storage_dir|containerd_state_dir
      - 0755|755
      - permission|mode|idempotent|changed
  - about: [containerd directories|containerd directory, mode|permission, idempotent|idempotency|every run|each run|0755]
fixed: { kubespray: ["2.29.1", "2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12681
cause: >-
  Kubespray set `/var/lib/containerd` and `/run/containerd` to 0755, while containerd itself keeps them stricter. The
  task reports a change on every run.
fix: >-
  After upgrading, containerd creates and owns these directories. The correction is also on the `release-2.28` branch,
  untagged.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12681
  - https://github.com/kubernetes-sigs/kubespray/pull/12807
examples:
  - expect: possible
    text: |
      Each run changes the mode of /var/lib/containerd back to 0755.
  - expect: none
    text: |
      /var/lib/containerd fills the root disk.
