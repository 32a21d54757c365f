title: systemd remarks on the mode of kubelet.service or crio.service
kind: noise
likely:
  - log: /etc/systemd/system/kubelet.service is marked world-inaccessible
  - log: /etc/systemd/system/crio.service is marked executable
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13408
cause: Kubespray writes the first with mode 0600 and the second with 0755. systemd says so and goes on.
fix: Nothing needs doing. The correction is on `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13408
examples:
  - expect: likely
    text: |
      systemd[1]: Configuration file /etc/systemd/system/kubelet.service is marked world-inaccessible. This has no effect as configuration data is accessible via APIs without restrictions. Proceeding anyway.
  - expect: none
    text: |
      systemd[1]: Configuration file /etc/systemd/system/backup.service is marked executable.
