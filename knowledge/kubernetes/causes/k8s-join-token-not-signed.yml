title: The cluster has no signature for the join token
kind: misconfiguration
topic: token list|token create|new token
likely:
  - log: could not find a JWS signature in the cluster-info ConfigMap
  - log: there is no JWS signed token in the cluster-info ConfigMap
unless:
  # kind's fixed token. It can't expire, so this is a test cluster whose control plane is slow or down.
  - log: "for token ID abcdef"
cause: >-
  `kubeadm join` trusts a cluster only once the controller manager has signed `cluster-info` for its token. Either the token has
  expired, by default after 24 hours, or the controller manager isn't running.
fix: >-
  Run `kubeadm token list` on a control plane node. If the token is missing, join with a new one from
  `kubeadm token create --print-join-command`. If it is listed, read the log of `kube-controller-manager`.
sources:
  - https://github.com/kubernetes/kubeadm/issues/668
examples:
  - expect: likely
    text: |
      error execution phase preflight: couldn't validate the identity of the API Server: could not find a JWS signature in the cluster-info ConfigMap for token ID "q7x2mk"
  - expect: none
    text: |
      I0608 15:40:44.444108     240 token.go:223] [discovery] The cluster-info ConfigMap does not yet contain a JWS signature for token ID "q7x2mk", will try again
