title: containerd uses systemd cgroups, but the kubelet uses cgroupfs
kind: misconfiguration
topic: cgroup driver|cgroupdriver|SystemdCgroup
likely:
  # crictl gets the same error, with a path outside /kubepods, for a pod file with no cgroup parent.
  - log: "expected cgroupsPath to be of format slice:prefix:name for systemd cgroups, got <*>/kubepods<*>"
possible:
  - all:
      - symptom: [pod-crashes, node-not-ready]
      - log: SystemdCgroup = true
      - any: [{ field: { kubelet_cgroup_driver: cgroupfs } }, { log: "cgroupDriver: cgroupfs" }, { log: --cgroup-driver=cgroupfs }]
cause: >-
  With `SystemdCgroup = true`, runc takes only systemd slice names, and a kubelet on the `cgroupfs` driver hands it plain paths.
  No pod can start on the node.
fix: >-
  Set `cgroupDriver: systemd` in the kubelet's config file (`kubelet_cgroup_driver` in Kubespray) and remove any
  `--cgroup-driver=cgroupfs` flag. If the node still runs pods, drain it first, which evicts them, and reboot it afterwards.
ask: [kubelet-log]
sources:
  - https://github.com/containerd/containerd/blob/v2.1.0/docs/cri/config.md#cgroup-driver
  - https://github.com/containerd/containerd/issues/4857
  - https://github.com/kubernetes-sigs/kubespray/issues/8122
examples:
  - expect: likely
    text: |
      Warning  FailedCreatePodSandBox  5s  kubelet  Failed to create pod sandbox: OCI runtime create failed: runc create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/kubepods/burstable/pod7c1d/4be1" instead: unknown
  - expect: none
    text: |
      FATA[0000] run pod sandbox: OCI runtime create failed: expected cgroupsPath to be of format "slice:prefix:name" for systemd cgroups, got "/k8s.io/4be1" instead: unknown
