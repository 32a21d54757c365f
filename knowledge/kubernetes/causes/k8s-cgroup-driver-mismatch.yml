title: The kubelet and Docker use different cgroup drivers
kind: misconfiguration
topic: cgroup driver|cgroupdriver|kubelet_cgroup_driver
likely:
  - log: is different from docker cgroup driver
  - log: "misconfiguration: kubelet cgroup driver"
  # As shortened by systemctl status.
  - log: "failed to create kubelet: misconfigurati<*>"
possible:
  - words: [kubelet, docker, cgroup driver, mismatch|differ|different|not match, not start|fail|exit|crash]
  - all:
      - words: [kubelet, cgroup driver, mismatch|differ|different|not match]
      - words: [docker]
      - words: [kubelet, not start|fail|exit|crash]
cause: One is set to `systemd` and the other to `cgroupfs`, and the kubelet refuses to start until they agree.
fix: >-
  Read Docker's driver with `docker info -f '{{.CgroupDriver}}'`, give the kubelet the same one (`cgroupDriver` in its config
  file, or `--cgroup-driver`; `kubelet_cgroup_driver` in Kubespray), and restart the kubelet. Changing Docker's driver instead
  needs a Docker restart, which stops the node's containers.
ask: [kubelet-log]
sources:
  - https://kubernetes.io/docs/setup/production-environment/container-runtimes/#cgroup-drivers
  - https://github.com/kubernetes/kubernetes/issues/43805
examples:
  - expect: likely
    text: |
      Jun 07 11:02:19 worker-2 kubelet[9120]: E0607 11:02:19.337810    9120 server.go:294] "Failed to run kubelet" err="failed to run Kubelet: misconfiguration: kubelet cgroup driver: \"systemd\" is different from docker cgroup driver: \"cgroupfs\""
  - expect: none
    text: |
      Jun 07 11:02:19 worker-2 kubelet[9120]: Flag --cgroup-driver has been deprecated, This parameter should be set via the config file specified by the Kubelet's --config flag.
  - expect: possible
    title: The kubelet won't start
    text: We use Docker, and the kubelet says that the cgroup drivers are different.
