title: containerd buffers log lines of any length
kind: bug
possible:
  - words:
      - containerd
      - memory|oom
      - log line|long line|max_container_log_line_size|containerd_max_container_log_line_size
  - about: [max_container_log_line_size]
fixed: { kubespray: ["2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11585
cause: >-
  Kubespray set `max_container_log_line_size` to -1, so a container that writes without line breaks makes containerd's
  memory grow.
workaround: "Set `containerd_max_container_log_line_size: 16384` and run the playbook, which restarts containerd."
fix: "After upgrading, remove `containerd_max_container_log_line_size: -1` from your inventory if it is there."
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11585
examples:
  - expect: possible
    text: |
      containerd uses all memory when a pod prints one very long line.
  - expect: none
    text: |
      containerd uses much memory during image pulls.
