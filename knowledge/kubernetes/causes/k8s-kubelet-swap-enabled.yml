title: Swap is on, so the kubelet refuses to start
kind: misconfiguration
topic: swap|swapoff
likely:
  - log: "failed to run Kubelet: running with swap on is not supported"
  # kubeadm warns in the same words when the kubelet has been told to accept swap.
  - all:
      - log: running with swap on is not supported
      - not: { log: "[WARNING Swap]" }
  - log: please disable swap! or set --fail-swap-on
possible:
  - words: [kubelet, not start|crash|refuse|fail, swap enabled|swap on|swap back|swap still|swap active|because of swap]
  - all:
      - words: [kubelet, not start|crash|fail, reboot|restart]
      - words:
          - swap enabled again|swap on again|swap back|swap re-enabled|swapoff fix|swapoff help|until swapoff|after swapoff
  - all:
      - about: [swap, reboot, kubelet|notready]
      - not: { words: [failSwapOn|kubelet_fail_swap_on|swap off|swap disabled|no swap] }
cause: >-
  By default the kubelet exits on a node with active swap. `swapoff -a` lasts only until the next boot, so this often shows
  after a restart.
fix: >-
  Run `swapoff -a`, which needs enough free memory for what is swapped out. Comment out the swap lines in `/etc/fstab`, or
  disable the unit that sets it up, as with zram, and restart the kubelet. To keep swap, set `failSwapOn: false` in the
  kubelet's config (`kubelet_fail_swap_on: false` in Kubespray).
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/1787
  - https://github.com/rook/rook/issues/1632
examples:
  - expect: likely
    text: |
      May 14 06:30:08 worker-1 kubelet[1204]: E0514 06:30:08.771020    1204 run.go:74] "command failed" err="failed to run Kubelet: running with swap on is not supported, please disable swap! or set --fail-swap-on flag to false. /proc/swaps contained: [Filename Type Size Used Priority /swap.img file 2097148 0 -2]"
  - expect: none
    text: |
      May 14 06:30:08 worker-1 kubelet[1204]: Flag --fail-swap-on has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.
  - expect: none
    text: |
      [WARNING Swap]: running with swap on is not supported. Please disable swap
  - expect: possible
    text: The kubelet doesn't start after a reboot. Swap is on again each time.
  - expect: possible
    title: Swap after a reboot
    text: The node stays NotReady until somebody logs in.
