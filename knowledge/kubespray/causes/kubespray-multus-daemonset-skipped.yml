title: Multus's DaemonSet is skipped when the inventory holds other clusters
kind: bug
possible:
  - words:
      - multus
      - daemonset|manifest
      - skip|skipped|not create|not generate|not deploy|missing
      - inventory|several clusters|multiple clusters
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13309
cause: >-
  The manifest is written for the first host of the whole inventory with that container runtime. If that host is not in
  the play, nobody writes it.
fix: Use an inventory with only this cluster. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13309
examples:
  - expect: possible
    text: |
      With several clusters in one inventory the Multus DaemonSet is not created.
  - expect: none
    text: |
      The Multus DaemonSet runs out of memory.
