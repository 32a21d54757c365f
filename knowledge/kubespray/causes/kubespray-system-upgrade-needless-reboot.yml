title: system_upgrade reboots after any package change
kind: bug
possible:
  - words: [system_upgrade|system_upgrade_reboot, reboot, unnecessary|unneeded|not required|not need|not necessary]
  - about: [system_upgrade, reboot, reboot-required|every time|every node|each time|unnecessary|needless|not need]
affected: { kubespray: ">=2.23.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13327
cause: >-
  On Debian and Ubuntu the node is rebooted whenever the dist-upgrade changed something, whether or not the system asks
  for it.
fix: >-
  Set `system_upgrade_reboot: never`, and reboot the nodes that have `/var/run/reboot-required` yourself. The correction
  is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13327
examples:
  - expect: possible
    text: |
      With system_upgrade every node gets a reboot that is not required.
  - expect: none
    text: |
      With system_upgrade a node did not come back after its reboot.
