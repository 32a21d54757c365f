title: The node's glibc is too old for this containerd build
kind: environment
topic: "set containerd_static_binary"
likely:
  - log: GLIBC_<*> not found (required by <*>bin/ctr)
  - log: GLIBC_<*> not found (required by <*>bin/containerd<*>
  - all:
      - log: "libc.so.6: version <*>GLIBC_<*> not found"
      - regex: '\b(ctr|containerd): /\S*libc\.so'
possible:
  - words: [containerd|ctr, glibc, not start|not run|not find|not found|fail|failure|too old|incompatible]
  - all:
      - words: [containerd|ctr, not start|not run|fail|failure]
      - words: [glibc, newer|too old|not find|not found|missing]
  - words: [containerd|ctr, require|need, glibc 2|newer glibc]
  - all:
      - regex: 'GLIBC_2\.3[2-9]\W* not found'
      - words: [containerd|ctr]
  - all:
      - symptom: [task-fails, upgrade-fails]
      - words: ["containerd|ctr"]
      - words: ["glibc", "version|old|require|not find|missing"]
  - about: [glibc, containerd|ctr]
  - all:
      - about: [containerd|ctr|nerdctl, not start|not run|not come up|not restart|exit]
      - regex: '\b(ubuntu 20|debian 11|debian gnu/linux 11|bullseye|focal)\b'
      - version: { kubespray: ">=2.29.0" }
unless:
  - version: { kubespray: "<2.26.0" }
cause: The release binaries of containerd 2.1 and later need a newer glibc than systems such as Ubuntu 20.04 and Debian 11 have.
fix: >-
  Set `containerd_static_binary: true` (Kubespray 2.29.0 and later) and run the playbook again, or move the nodes to a
  newer OS.
ask: [ansible-output]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12521
  - https://github.com/kubernetes-sigs/kubespray/pull/12377
examples:
  - expect: likely
    text: |
      containerd[2210]: /usr/local/bin/containerd: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /usr/local/bin/containerd)
  - expect: none
    text: |
      /usr/local/bin/crun: /lib64/libc.so.6: version `GLIBC_2.33' not found (required by /usr/local/bin/crun)
  - expect: possible
    text: This containerd needs a newer glibc than Debian 11 has.
  - expect: possible
    text: |
      I can't run containerd.
      ```
      version `GLIBC_2.34' not found
      ```
  - expect: possible
    title: "containerd is gone after the upgrade"
    text: |
      The service does not start any more. The nodes run Debian 11.

      Kubespray version: v2.29.0
  - expect: none
    title: "containerd is gone after the upgrade"
    text: |
      The service does not start any more. The nodes run Debian 12.

      Kubespray version: v2.29.0
