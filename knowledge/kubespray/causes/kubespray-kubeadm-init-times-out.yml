title: The control plane does not come up during kubeadm init
kind: environment
fallback: true
possible:
  - log: error execution phase wait-control-plane
  - log: couldn't initialize a Kubernetes cluster
  - log: "[api-check] The API server is not healthy after"
  - all:
      - log: It seems like the kubelet isn't running or healthy
      - regex: 'kubeadm\W+init\b|Initialize first'
  - log: could not initialize a Kubernetes cluster
  - log: "kubeadm, init, <*>rc: 124"
  - all:
      - words: ["initialize first control plane|initialize first master|kubeadm init", "time out|timeout|hang|hung|stuck"]
      - not: { log: FAILED! }
  - all:
      - about:
          - initialize first control plane|initialize first master|kubeadm init
          - fail|failure|error|no container|not finish|not complete
      - not: { log: "FAILED!" }
      - not: { regex: '\[ERROR |error execution phase|unknown (field|flag)|unmarshal' }
cause: kubeadm only reports that it waited in vain. The reason is in the logs on the first control plane node.
fix: |-
  - If the kubelet there keeps exiting, `journalctl -u kubelet` says why.
  - If `crictl ps -a` shows `kube-apiserver` exiting, read its `crictl logs`.
  - If there are no containers, look for a failed image pull in `journalctl -u containerd`.
  - If you set `loadbalancer_apiserver`, check that its address already leads to this node.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/12576
  - https://github.com/kubernetes-sigs/kubespray/issues/4921
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/tasks/kubeadm-setup.yml
examples:
  - expect: possible
    text: |
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "error execution phase wait-control-plane: couldn't initialize a Kubernetes cluster"}
  - expect: none
    text: |
      [wait-control-plane] Waiting for the kubelet to boot up the control plane as static Pods from directory "/etc/kubernetes/manifests"
      [api-check] The API server is healthy after 6.5s
  - expect: possible
    text: The run hangs at "Initialize first control plane node" for twenty minutes.
  - expect: possible
    title: "Kubeadm | Initialize first control plane node"
    text: |
      It retries three times, and no container is running on the host.
