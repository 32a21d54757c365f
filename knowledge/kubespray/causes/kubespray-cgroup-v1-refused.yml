title: Kubernetes 1.35 does not start on cgroup v1 by default
kind: environment
topic: "set kubelet_fail_cgroup_v1"
likely:
  - log: kubelet is configured to not run on a host using cgroup v1
  - log: "[ERROR SystemVerification]: cgroups v1 support is deprecated"
possible:
  - all:
      - symptom: [task-fails, upgrade-fails, node-never-joins, node-not-ready]
      - words: ["cgroup v1|cgroups v1|cgroupv1|failcgroupv1"]
      - version: { kubernetes: ">=1.35" }
  - all:
      - about: [cgroup v1|cgroupv1|failcgroupv1]
      - any:
          - version: { kubernetes: ">=1.35" }
          - version: { kubespray: ">=2.31.0" }
  - all:
      - words: [cgroup v1|cgroupv1, kubelet|kubeadm, fail|failure|not start|refuse|crash]
      - version: { kubernetes: ">=1.35" }
cause: The node boots with cgroup v1, which the kubelet and kubeadm now refuse unless you opt in.
workaround: "Set `kubelet_fail_cgroup_v1: false` and `kubeadm_ignore_preflight_errors: [SystemVerification]`, then run the playbook again. The second turns off kubeadm's other system checks too."
fix: Move the node to cgroup v2. `stat -fc %T /sys/fs/cgroup` prints `cgroup2fs` once it is there.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12812
examples:
  - expect: likely
    text: |
      kubelet[2291]: E0504 10:02:11.204117    2291 run.go:72] "command failed" err="kubelet is configured to not run on a host using cgroup v1"
  - expect: none
    text: |
      [WARNING SystemVerification]: cgroups v1 support is in maintenance mode, please migrate to cgroups v2
  - expect: possible
    title: "Hosts with cgroup v1 stay down"
    text: |
      They were fine a release ago.

      Kubespray version: v2.31.0
