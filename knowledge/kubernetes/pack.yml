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
  container-log:
    what: The log of the container's last run
    command: kubectl logs <pod> -n <namespace> --all-containers --previous --tail=100
    attachable: true
    given:
      - log: "panic: <*>"
      - log: level=fatal
      - log: level=error
      - log: "[FATAL]"
      - log: "[ERROR]"
      - log: Traceback (most recent call last)
      - log: kubectl logs
      - regex: '\b[EF]\d{4} \d\d:\d\d:\d\d\.\d+'
  system-pods:
    what: The state of the system pods
    command: kubectl get pods -n kube-system -o wide
    attachable: true
    given:
      - log: NAME READY STATUS RESTARTS
  dns-log:
    what: The log of the cluster's DNS pods
    command: kubectl logs -n kube-system -l k8s-app=kube-dns --tail=100
    attachable: true
    given:
      - log: plugin/errors
      - log: plugin/loop
      - log: plugin/ready
      - log: plugin/kubernetes
      - log: plugin/reload
  pod-resolv-conf:
    what: The resolver settings of an affected pod
    command: kubectl exec <pod> -n <namespace> -- cat /etc/resolv.conf
    given:
      - regex: 'nameserver [0-9a-f]+[.:]'
  pull-error:
    what: The pull's error, from the events of an affected pod
    command: kubectl describe pod <pod> -n <namespace>
    attachable: true
    given:
      - log: failed to pull
      - log: failed to resolve reference
      - log: failed to resolve image
      - log: pull access denied
      - log: pulling image <*> failed
      - log: Error response from daemon
symptoms:
  node-not-ready:
    what: A node is registered, but not ready
    when:
      - words: ["node|worker|master|control plane|kubelet", "notready|not ready|not become ready|not get ready|not reach ready|not go ready|not turn ready|unready"]
      - log: KubeletNotReady
      - log: NodeStatusUnknown
      - log: Kubelet stopped posting node status
      - log: container runtime network not ready
      - regex: 'NotReady(,SchedulingDisabled)? (<none>|control-plane|master|worker|agent|node)'
    ask: [node-description, kubelet-log]
  pod-crashes:
    what: A pod's container exits or restarts again and again
    when:
      - words: ["pod|container|daemonset", "keep dying|keep exiting|keep failing|restart every|restart over and over|exit immediately|restart count"]
      - log: CrashLoopBackOff
      - log: Back-off restarting failed container
      - log: "Init:Error"
      - log: RunContainerError
      - log: OOMKilled
      - words: ["crashloop|crash loop|crashlooping|restart loop"]
      - words: ["pod|container|daemonset|deployment", "crash|keep restarting|constantly restart|restart constantly|continuously restart|restart continuously|repeatedly restart|restart repeatedly"]
    ask: [container-log]
  pod-network-broken:
    what: Pods get no network, or can't reach other pods or services
    when:
      - words: ["pod|container", "not access internet|no internet|not access service|not access other pod|not see each other"]
      - words: ["no connectivity|no traffic|no communication|connectivity issue|connectivity problem|connectivity loss|packet loss", "between pod|pod to pod|cross node|pod network|pod on different node"]
      - log: failed to setup network for sandbox
      - log: failed to set up pod network
      - log: network is not ready
      - log: NetworkPluginNotReady
      - words: ["pod", "not reach|not ping|not communicate|not talk|not connect|no connectivity|lose connectivity|lost connectivity|no network|not get ip|no route to host"]
      - words: ["pod network|pod networking|pod to pod|cross node|inter node|clusterip|cluster ip|nodeport|cni", "not work|broken|unreachable|not reachable|time out|timeout"]
    ask: [cni-log, system-pods]
  dns-broken:
    what: Names don't resolve in pods or on nodes
    when:
      - words: ["dns|coredns|nodelocaldns|name resolution|nslookup", "not work|not resolve|not respond|broken|break|fail|failure|time out|timeout"]
      - words: ["not resolve", "name|hostname|domain|service|host|fqdn|cluster.local"]
      - words: ["no dns|dns issue|dns problem|dns error|dns outage|trouble with dns|issue with dns|problem with dns|nxdomain|servfail"]
      - words: ["pod|container", "not resolve"]
      - log: Temporary failure in name resolution
      - log: Temporary failure resolving
      - log: Could not resolve host
      - log: no servers could be reached
      - log: server can't find
      - log: "lookup <*> on <*>:53: <*>"
      - log: plugin/loop
    ask: [pod-resolv-conf, dns-log]
  image-pull-fails:
    what: A container image can't be pulled
    when:
      - words: ["pull image|image pull|pulling from", "time out|timeout|denied|unauthorized|forbidden|401|403|429|stuck|hang|not work|trouble|problem"]
      - log: ImagePullBackOff
      - log: ErrImagePull
      - log: failed to pull image
      - log: failed to pull and unpack image
      - log: pull access denied
      - words: ["image|registry|acr|ecr", "not pull|pull fail|pull error|pull failure|error pulling"]
    ask: [pull-error]
