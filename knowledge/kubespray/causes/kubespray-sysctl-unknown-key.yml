title: A key that the kernel lacks makes every sysctl task fail
kind: environment
topic: "set sysctl_ignore_unknown_keys"
likely:
  - log: "Failed to reload sysctl: <*>cannot stat /proc/sys/<*>"
possible:
  - log: Failed to reload sysctl
  - all:
      - about: [sysctl, cannot stat|unknown key]
      - symptom: task-fails
  - about: [sysctl, unknown key]
cause: >-
  Each task reloads the whole sysctl file, and fails on any key in it that this kernel does not have, even one that
  Kubespray did not write.
fix: >-
  Remove the key from `/etc/sysctl.conf` or `/etc/sysctl.d/99-sysctl.conf`, or load the module that provides it. From
  2.29.0 you can set `sysctl_ignore_unknown_keys: true`.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12514
examples:
  - expect: likely
    text: |
      TASK [kubernetes/preinstall : Enable ip forwarding] ***
      fatal: [node1]: FAILED! => {"msg": "Failed to reload sysctl: net.ipv4.ip_forward = 1\nsysctl: cannot stat /proc/sys/net/ipv4/tcp_tw_recycle: No such file or directory"}
  - expect: none
    text: |
      $ sysctl net.foo
      sysctl: cannot stat /proc/sys/net/foo: No such file or directory
