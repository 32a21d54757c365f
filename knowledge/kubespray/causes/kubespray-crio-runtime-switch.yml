title: CRI-O cannot stop containers after its default runtime changes to crun
kind: bug
topic: "set crio_runtime_switch"
likely:
  - regex: error opening file \W?/run/crun/\w+/status
possible:
  - words:
      - cri-o|crio
      - runc
      - crun
      - fail|failure|error|break|broken|crash|crashloop|crashloopbackoff|hang|not restart|not start
  - words: [cri-o|crio, upgrade|upgrading, not restart|hang on restart]
  - all:
      - about: [cri-o|crio, upgrade]
      - version: { kubespray: ">=2.27.0 <=2.29.0" }
      - any:
          - symptom: [upgrade-fails, node-not-ready]
          - words: [not stop|not restart]
  - about: [crun, runc, cri-o|crio, upgrade|switch|change]
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.29.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12008
cause: >-
  2.27 made crun the default for CRI-O. Containers that runc started are unknown to crun, so CRI-O cannot stop them and
  hangs on restart.
workaround: "Stay on runc with `runc_enabled: true` and `crio_default_runtime: runc`."
fix: >-
  To move to crun, upgrade once with `crio_runtime_switch: true`, which stops the kubelet and removes every pod on each
  node.
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11907
  - https://github.com/kubernetes-sigs/kubespray/pull/12008
  - https://github.com/kubernetes-sigs/kubespray/pull/11601
examples:
  - expect: likely
    text: |
      crio[386160]: level=error msg="Killing container 5af774e7 failed: `/usr/libexec/crio/crun --root /run/crun --systemd-cgroup kill 5af774e7 KILL` failed: error opening file `/run/crun/5af774e7/status`: No such file or directory"
  - expect: none
    text: |
      crio[812]: level=error msg="Container creation error: executable file `app` not found in $PATH"
  - expect: possible
    title: "CRI-O does not come back"
    text: |
      We are upgrading from the last release, and the first node is stuck.

      Kubespray version: v2.27.0
  - expect: none
    title: "Upgrade CRI-O to the next patch"
    text: |
      It has a fix that we need.

      Kubespray version: v2.27.0
