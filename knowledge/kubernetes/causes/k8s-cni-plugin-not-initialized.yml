title: The node has no working network plugin
kind: environment
fallback: true
likely:
  - log: cni plugin not initialized
possible:
  - log: cni config uninitialized
  - words:
      - node
      - notready|not ready
      - cni not initialized|cni plugin not initialize|network plugin not ready|NetworkPluginNotReady|no pod network
  - all:
      - symptom: node-not-ready
      - any:
          - log: no network config found in /etc/cni/net.d
          - log: no networks found in /etc/cni/net.d
          - log: No CNI configuration file in /etc/cni/net.d
          - words: [/etc/cni/net.d, empty|missing|no file]
unless:
  # Until the control plane is up and the node has registered, no network plugin can run, and the line is only a consequence.
  - log: error execution phase wait-control-plane
  - log: error execution phase kubelet-start
  - log: Unable to register node
cause: >-
  The container runtime found no usable file in `/etc/cni/net.d`, which the CNI's pod writes. That is normal for a moment on a
  new node; if it lasts, that pod is usually missing or failing there.
fix: >-
  Look for the CNI's pod with `kubectl get pods -A -o wide --field-selector spec.nodeName=<node>`. If there is none, compare
  its DaemonSet's node selector and tolerations with the node. If there is one, read its events and log, and look in
  `/etc/cni/net.d` on the node.
ask: [cni-log, node-description]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/1391
  - https://github.com/Azure/karpenter-provider-azure/issues/1639
examples:
  - expect: likely
    text: |
      E0412 10:20:31.004512    1873 kubelet.go:2902] "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
  - expect: none
    text: |
      Warning  FailedCreatePodSandBox  8s  kubelet  Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4be1": plugin type="bridge" failed (add): no IP addresses available in range set: 10.244.1.1-10.244.1.254
  - expect: possible
    text: The node stays NotReady, as the network plugin isn't ready.
  - expect: none
    text: |
      error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster
      kubelet[1873]: "Container runtime network not ready" networkReady="NetworkReady=false reason:NetworkPluginNotReady message:Network plugin returns error: cni plugin not initialized"
