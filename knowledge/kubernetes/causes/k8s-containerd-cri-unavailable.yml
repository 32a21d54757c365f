title: containerd is running without the CRI service that Kubernetes needs
kind: misconfiguration
topic: disabled_plugins
likely:
  - regex: 'unknown service runtime\.v1(alpha2)?\.(Runtime|Image)Service'
possible:
  - all:
      - regex: 'disabled_plugins ?= ?\[\W*(io\.containerd\.grpc\.v1\.)?cri\b'
      - any: [{ symptom: node-not-ready }, { log: container runtime is not running }, { words: [kubelet|kubeadm|crictl, not start|not connect|fail] }]
cause: >-
  containerd keeps running when its CRI plugin is disabled or fails to load, and the `containerd.io` package ships with it
  disabled. The same error appears when the two share no CRI version, as with containerd 2 and a client that speaks only `v1alpha2`.
fix: >-
  Take `cri` out of `disabled_plugins` in `/etc/containerd/config.toml`. If it isn't there, look for `failed to load plugin` in
  `journalctl -u containerd`, which names the setting at fault, and check that containerd is 1.6 or later. Then restart containerd
  and the kubelet.
ask: [kubelet-log]
sources:
  - https://github.com/containerd/containerd/issues/4581
  - https://github.com/containerd/containerd/issues/7844
  - https://github.com/containerd/containerd/blob/v2.1.0/RELEASES.md
examples:
  - expect: likely
    text: |
      FATA[0000] validate service connection: validate CRI v1 runtime API for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unimplemented desc = unknown service runtime.v1.RuntimeService
  - expect: none
    text: |
      FATA[0000] validate service connection: validate CRI v1 runtime API for endpoint "unix:///run/containerd/containerd.sock": rpc error: code = Unavailable desc = connection error: dial unix /run/containerd/containerd.sock: connect: no such file or directory
  - expect: possible
    text: |
      The kubelet does not start. Our containerd config has:

      ```
      disabled_plugins = ["cri"]
      ```
