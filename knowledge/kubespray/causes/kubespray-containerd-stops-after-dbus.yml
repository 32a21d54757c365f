title: containerd cannot clean up at shutdown because D-Bus stops first
kind: bug
possible:
  - words: [containerd, dbus|dbus.service|d-bus, shutdown|reboot|shut down]
  - about: [dbus|d-bus, containerd]
fixed: { kubespray: ["2.26.1", "2.27.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/11781
cause: containerd removes cgroups through systemd over D-Bus, and its unit was not ordered after `dbus.service`.
workaround: Add `After=dbus.service` to `containerd.service` in a drop-in.
fix: After upgrading, run the playbook again, which restarts containerd.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11781
  - https://github.com/kubernetes-sigs/kubespray/pull/11783
examples:
  - expect: possible
    text: |
      At shutdown containerd hangs because dbus is already gone.
  - expect: none
    text: |
      containerd does not start after a reboot.
