title: A retry of the control plane join fails on the first try's leftovers
kind: bug
likely:
  - regex: join\W+--config\W+\S*kubeadm-controlplane.yaml.*ERROR (FileAvailable--etc-kubernetes-|Port-10250)
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13280
cause: >-
  When `kubeadm join` fails, Kubespray repeats it without cleaning up. The last try's preflight errors about existing
  files and ports hide the first error.
fix: >-
  Read the kubelet's log on that node for the first error. Before you try again, run `kubeadm reset -f` on that joining
  node only; it wipes the node's Kubernetes state. The correction is on `master`, and in no release up to 2.31.0.
ask: [kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13280
examples:
  - expect: likely
    text: |
      TASK [kubernetes/control-plane : Joining control plane node to the cluster.] ***
      fatal: [node1]: FAILED! => {"cmd": ["kubeadm", "join", "--config", "/etc/kubernetes/kubeadm-controlplane.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "[ERROR FileAvailable--etc-kubernetes-manifests-kube-apiserver.yaml]: /etc/kubernetes/manifests/kube-apiserver.yaml already exists"}
  - expect: none
    text: |
      TASK [kubernetes/control-plane : Joining control plane node to the cluster.] ***
      fatal: [node1]: FAILED! => {"cmd": ["kubeadm", "join", "--config", "/etc/kubernetes/kubeadm-controlplane.yaml"], "msg": "non-zero return code", "rc": 1, "stderr": "[ERROR Mem]: the system RAM is less than the minimum"}
