title: nginx-proxy logs that it cannot raise its file limit
kind: noise
likely:
  - log: setrlimit(RLIMIT_NOFILE, 130048) failed
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13255
cause: >-
  Its configuration asks for 130048 open files, more than the 65535 that Kubespray's containerd allows. nginx goes on
  with the lower limit.
fix: Nothing needs doing. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13255
examples:
  - expect: likely
    text: |
      2026/05/20 10:00:00 [alert] 21#21: setrlimit(RLIMIT_NOFILE, 130048) failed (1: Operation not permitted)
  - expect: none
    text: |
      2026/05/20 10:00:00 [crit] 21#21: accept4() failed (24: Too many open files)
