title: A retry of kubeadm init hides why the first try failed
kind: bug
likely:
  - log: ERROR FileAvailable--etc-kubernetes-manifests-kube-<*>
  - all:
      - log: "[ERROR Port-10250]: Port 10250 is in use"
      - log: Initialize first control plane node (retry)
possible:
  # On a first try, something else can hold the port.
  - all:
      - log: "[ERROR Port-10250]: Port 10250 is in use"
      - any:
          - log: Initialize first control plane node
          - log: kubeadm init
          - log: '"kubeadm", "init"'
  - words: [kubeadm init|initialize first control plane, already exist|in use, manifest|10250]
  - words: [kubeadm init|initialize first control plane|initialize first master, preflight|pre-flight, already exist]
  - all:
      - words: ["port", "10250", "10257|10259", "in use"]
      - words: ["initialize|init|initialization"]
unless:
  - all:
      - regex: 'kubeadm\W+join|Joining control plane node'
      - not: { regex: 'kubeadm\W+init\b|Initialize first' }
affected: { kubespray: ">=2.27.0" }
fixed: { kubespray: ["2.30.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12785
cause: >-
  `kubeadm init` failed once for another reason and left its manifests and a running kubelet behind. The retries then
  complain only of those.
workaround: >-
  Read the first failure, which is a task of its own from 2.28.0, or `journalctl -u kubelet` on that node. Once that is
  mended, and only if this cluster has never worked, run `reset.yml` and install again. The reset wipes Kubernetes and
  all etcd data from every host in the inventory.
fix: The upgrade only lets the retry get past the leftovers; whatever broke the first try still needs mending.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11976
  - https://github.com/kubernetes-sigs/kubespray/pull/12216
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Kubeadm | Initialize first control plane node (retry)] ***
      fatal: [cp-1]: FAILED! => {"rc": 1, "stderr": "error execution phase preflight: [preflight] Some fatal errors occurred:\n\t[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists\n\t[ERROR Port-10250]: Port 10250 is in use"}
  - expect: none
    text: |
      [WARNING FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists
      [WARNING Port-10250]: Port 10250 is in use
  - expect: none
    text: |
      fatal: [worker-1]: FAILED! => {"cmd": ["/usr/local/bin/kubeadm", "join"], "stderr": "[ERROR Port-10250]: Port 10250 is in use"}
  - expect: possible
    text: kubeadm init fails its preflight checks, saying that some files already exist.
