title: The pod's hostPort is already taken on every node that could be launched
kind: misconfiguration
possible:
  - log: checking host port usage, <*>conflicts with existing hostport configuration
cause: A new node would run a DaemonSet that uses the same host port, so it wouldn't help the pod. With `hostNetwork`, every container port is a host port. From 1.4 to 1.12, pending pods that share a port with each other also get this error, until their turn comes.
fix: Find the DaemonSet with the port from the message. Change either port, or keep the DaemonSet off this NodePool.
ask: [pod-spec]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2102
  - https://github.com/kubernetes-sigs/karpenter/pull/3022
examples:
  - expect: possible
    text: 'could not schedule pod, incompatible with nodepool "web", checking host port usage, IP=0.0.0.0 Port=8080 Proto=TCP conflicts with existing HostPort configuration IP=0.0.0.0 Port=8080 Proto=TCP'
  - expect: none
    text: "listen tcp :8080: bind: address already in use"
