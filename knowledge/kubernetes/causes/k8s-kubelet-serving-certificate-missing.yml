title: The kubelet's serving certificate hasn't been issued
kind: misconfiguration
topic: "approve csr|approve certificate signing request"
likely:
  - log: ":10250/<*>remote error: tls: internal error"
  - log: "error dialing backend: remote error: tls: internal error"
possible:
  # Normal for a moment on a new node, and a side effect on one that can't register.
  - all:
      - log: no serving certificate available for the kubelet
      - words: [kubectl logs|kubectl exec|metrics-server|metrics server|csr]
  - words: [csr|certificate signing request, kubelet-serving|serving certificate, pending|not approve]
  - regex: 'csr-\w+ \S+ kubernetes\.io/kubelet-serving system:node:\S+ (\S+ )?Pending'
  - all:
      - about: [csr|certificate signing request, pending|not approve|unapproved, kubectl logs|kubectl exec|metrics-server|kubelet_rotate_server_certificates|serverTLSBootstrap]
      - not: { words: [not join|not register] }
cause: >-
  The kubelet asks the cluster for its serving certificate, and refuses `kubectl logs`, `exec` and metrics until the request is
  approved and signed. That takes a moment on a new node; if it lasts, the approver is missing or doesn't accept the node.
fix: >-
  Look in `kubectl get csr` for that node's `kubernetes.io/kubelet-serving` request. With kubeadm or Kubespray, read the log
  of `kubelet-csr-approver` if you run it, or run `kubectl certificate approve <name>`. Check the request's names and
  addresses first, because approval lets its sender serve as them. On EKS, check that the node role is mapped only once, as
  a node, with the user name `system:node:{{EC2PrivateDNSName}}`.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes/kubeadm/issues/591
  - https://github.com/awslabs/amazon-eks-ami/issues/610
  - https://github.com/aws/karpenter-provider-aws/issues/3564
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.29.0/docs/ansible/vars.md
examples:
  - expect: likely
    text: |
      Error from server: Get "https://192.0.2.21:10250/containerLogs/shop/cart-x2k9d/cart": remote error: tls: internal error
  - expect: none
    text: |
      Error from server: Get "https://192.0.2.21:10250/containerLogs/shop/cart-x2k9d/cart": dial tcp 192.0.2.21:10250: i/o timeout
  - expect: possible
    text: |
      csr-7xk2p   41m   kubernetes.io/kubelet-serving   system:node:worker-2   <none>   Pending
  - expect: possible
    title: CSRs pile up
    text: They are all Pending. Also, kubectl logs fails for every pod.
