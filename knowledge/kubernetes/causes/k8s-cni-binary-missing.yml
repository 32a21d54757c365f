title: The node's CNI configuration names a plugin that isn't installed
kind: environment
likely:
  - log: "failed to find plugin <*> in path [<*>"
possible:
  - all:
      - symptom: [pod-network-broken, node-not-ready]
      - words: [/opt/cni/bin|cni binary|cni binaries, empty|missing|not exist]
cause: >-
  The container runtime uses the first file in `/etc/cni/net.d` and runs each plugin that it names from the directory in the
  error. Either the plugin was never copied there, or the file is left over from another CNI.
fix: >-
  Compare that file with the directory on the node. If the file belongs to a CNI that you no longer run, move it away;
  without any file there, the node turns NotReady. Otherwise read the log of the CNI pod's install container. `loopback`,
  `bridge` and `portmap` come from the standard CNI plugins, which may need installing separately.
ask: [cni-log]
sources:
  - https://github.com/k0sproject/k0s/issues/582
examples:
  - expect: likely
    text: |
      Warning  FailedCreatePodSandBox  8s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4be1": plugin type="portmap" failed (add): failed to find plugin "portmap" in path [/opt/cni/bin]
  - expect: none
    text: |
      Warning  FailedCreatePodSandBox  8s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4be1": plugin type="calico" failed (add): error getting ClusterInformation: connection is unauthorized: Unauthorized
  - expect: possible
    text: Pods have no network on the new worker, and the CNI binaries are missing there.
