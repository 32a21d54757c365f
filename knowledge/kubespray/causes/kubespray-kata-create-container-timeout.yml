title: Kata containers time out at once when they are created
kind: bug
likely:
  - all:
      - log: "failed to create shim task: <*>deadline exceeded"
      - regex: \bkata
      - regex: kata_containers_enabled\W+true|kata-qemu
possible:
  - all:
      - any:
          - log: "failed to create shim task: <*>deadline exceeded"
          - log: CreateContainerRequest timed out
      - words: [kata]
  - words: [create_container_timeout]
  - all:
      - about: [kata, timeout|time out|deadline|containercreating|not start]
      - version: { kubespray: ">=2.28.0" }
      - not: { symptom: download-fails }
affected: { kubespray: ">=2.28.0" }
fixed: { kubespray: ["2.31.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13077
cause: Kata 3.4 and later need `create_container_timeout`, which Kubespray's `configuration-qemu.toml` lacked.
workaround: >-
  Add `create_container_timeout = 60` to the `[runtime]` section of `/etc/kata-containers/configuration-qemu.toml`.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13077
examples:
  - expect: likely
    text: |
      runtimeClassName: kata-qemu

      Warning Failed kubelet Error: failed to create containerd task: failed to create shim task: context deadline exceeded
  - expect: none
    text: |
      Warning Failed kubelet Error: failed to create containerd task: failed to create shim task: context deadline exceeded
  - expect: possible
    title: "Kata pods"
    text: |
      They stay in ContainerCreating. Pods on runc are fine.

      Kubespray version: v2.29.0
