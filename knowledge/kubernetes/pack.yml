markers:
  - log: kubelet
  - log: kubectl
  - log: kubeadm
  - log: kubernetes
  - log: containerd
  - log: k8s
  - log: kube-system
  - log: kube-apiserver
  - log: cni plugin
  - log: pod sandbox
version-words:
  between: [chart, charts, helm, controller, provider, crd, crds, cluster, clusters, control, plane]
  before: [pod, pods]
components:
  kubernetes:
    label: Kubernetes
    names: [k8s, kube, eks, aks, gke, k3s, rke2, cluster]
    decoys: [client, kubectl, autoscaler, kubenet]
    # 1.0.0 is a template's placeholder.
    range: ">=1.3 <2"
    images: [/kube-apiserver]
    tables: [NAME STATUS ROLES AGE VERSION]
    printed:
      - "Server Version: <version>"
      - "GitVersion: <version>"
      - "kubelet<*>] Version: <version>"
      - "kubeletVersion=<version>"
      - "client<*>server <version>"
      - "client<*>server: <version>"
      - "client<*>server (<version>"
      - "Kubelet Version: <version>"
      - "Using Kubernetes version: <version>"
      - "--kubernetes-version <version>"
      - "--kubernetes-version=<version>"
      - "kube_version=<version>"
      - "kube_version: <version>"
      - "Cluster version: <version>"
      - "control plane version<*>Current version: <version>"
      - "kubeadm upgrade apply -y <version>"
      - "kubeadm, upgrade, apply, -y, <version>"
      - "kubernetes version (version=<version>"
  containerd:
    label: containerd
    decoys: [container, containers, contained, continued]
    range: ">=1 <4"
    printed:
      - "containerd://<version>"
      - "containerd.io <version>"
      - "containerd github.com/containerd/containerd <version>"
      - "containerd github.com/containerd/containerd/v2 <version>"
  calico:
    label: Calico
    range: ">=3 <5"
    images: [calico/node, calico/cni, calico/kube-controllers]
    printed: ["/calico-<version>"]
  cilium:
    label: Cilium
    range: ">=1 <3"
    images: [cilium/cilium]
asks:
  kubernetes-version:
    what: The Kubernetes server's version
    command: kubectl version
    component: kubernetes
  kubelet-log:
    what: The kubelet's log, from an affected node
    command: journalctl -u kubelet --no-pager -n 200
    attachable: true
    given:
      - log: "kubelet[<*>]:"
      - log: kubelet.service
      - log: kubelet.go
      - log: kubelet_node_status.go
  pod-events:
    what: The events of an affected pod
    command: kubectl describe pod <pod> -n <namespace>
    attachable: true
    given:
      - log: Type Reason Age From Message
      - log: Warning Failed<*>
      - log: Warning Unhealthy
      - log: Warning BackOff
  node-description:
    what: The description of an affected node
    command: kubectl describe node <node>
    attachable: true
    given:
      - log: "Allocated resources:"
      - log: "Kubelet Version:"
  cni-log:
    what: The log of the network plugin's pod on that node
    command: kubectl logs -n kube-system <pod> --all-containers --tail=200
    attachable: true
