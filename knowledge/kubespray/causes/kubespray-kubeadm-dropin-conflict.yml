title: A drop-in from the kubeadm package overrides Kubespray's kubelet unit
kind: environment
topic: "10-kubeadm.conf|kubeadm package|drop-in"
likely:
  # Kubespray's own unit, together with a sign that systemd starts the packaged path instead.
  - all:
      - any:
          - log: ExecStart=/usr/bin/kubelet
          - log: spawning /usr/bin/kubelet
          - regex: '\d /usr/bin/kubelet --\w+[= ]'
      - any:
          - log: Kubernetes Kubelet Server
          - log: EnvironmentFile=-/etc/kubernetes/kubelet.env
  - all:
      - log: 10-kubeadm.conf
      - log: Kubernetes Kubelet Server
      - log: status=203/EXEC
possible:
  - all:
      - log: 10-kubeadm.conf
      - words: [kubelet, crash|fail|failure|not start|not run|restart|exit|old version|wrong version]
  - words:
      - upgrade|upgrade-cluster.yml
      - kubelet|kubectl get nodes|node show|node report|node still show|node still report|node still on|node stay on|node remain on
      - old version|previous version|old kubelet|not change version|version not change|version not update
  - all:
      - words:
          - upgrade|upgrade-cluster.yml
          - node still in same version|node still on same version|node on same version as before|node in same version as before|node remain on same version|node version remain same|node version not change|kubelet not upgrade|kubelet version remain same
      - not: { log: FAILED! }
  - words: [kubelet, /usr/bin/kubelet, instead of|rather than|wrong path|wrong binary]
  - about: ["10-kubeadm.conf", kubelet]
unless:
  # systemd already starts Kubespray's binary, or the node is a plain kubeadm one.
  - all:
      - any:
          - log: ExecStart=/usr/local/bin/kubelet
          - regex: '\d /usr/local/bin/kubelet --\w+[= ]'
      - not: { log: /usr/bin/kubelet }
  - all:
      - log: "kubelet: The Kubernetes Node Agent"
      - not: { log: Kubernetes Kubelet Server }
cause: >-
  `10-kubeadm.conf` makes systemd start `/usr/bin/kubelet`, which is missing or old, in place of Kubespray's
  `/usr/local/bin/kubelet` and its flags. The file comes with the **kubeadm** package, so it can be there even when
  no kubelet package is installed.
fix: >-
  On the node, run `dpkg -S 10-kubeadm.conf` (on RPM systems, `rpm -qf` with the file's full path) and remove the
  package that it names, such as `apt remove kubeadm`, and any kubelet package; Kubespray's own binaries stay. If the
  file is still there or has no owner, move it out of `kubelet.service.d`. Then run
  `systemctl daemon-reload && systemctl restart kubelet`.
ask: [kubelet-unit]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11664
  - https://github.com/kubernetes-sigs/kubespray/issues/10293
examples:
  - expect: likely
    text: |
      ● kubelet.service - Kubernetes Kubelet Server
           Loaded: loaded (/etc/systemd/system/kubelet.service; enabled; preset: enabled)
          Drop-In: /usr/lib/systemd/system/kubelet.service.d
                   └─10-kubeadm.conf
           Active: activating (auto-restart) (Result: exit-code)
          Process: 4121 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS $KUBELET_CONFIG_ARGS (code=exited, status=203/EXEC)
  - expect: possible
    text: On one worker the kubelet does not start. Only that machine has a 10-kubeadm.conf.
  - expect: none
    text: |
      ● kubelet.service - kubelet: The Kubernetes Node Agent
          Drop-In: /usr/lib/systemd/system/kubelet.service.d
                   └─10-kubeadm.conf
          Process: 977 ExecStart=/usr/bin/kubelet $KUBELET_KUBECONFIG_ARGS (code=exited, status=1/FAILURE)
  - expect: none
    text: |
      The kubelet crashes.

      ● kubelet.service - Kubernetes Kubelet Server
          Drop-In: /usr/lib/systemd/system/kubelet.service.d
                   └─10-kubeadm.conf
          Process: 977 ExecStart=/usr/local/bin/kubelet $KUBE_LOGTOSTDERR $KUBE_LOG_LEVEL (code=exited, status=1/FAILURE)
  - expect: possible
    text: The upgrade ran without errors, but the nodes are on the same version as before.
  - expect: possible
    text: The kubelet service starts /usr/bin/kubelet instead of the one that Kubespray installed.
