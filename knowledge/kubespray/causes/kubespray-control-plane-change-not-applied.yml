title: cluster.yml does not reconfigure a control plane that is already running
kind: by-design
topic: "set upgrade_cluster_setup|run upgrade-cluster.yml"
possible:
  - words:
      - kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit
      - not update|not apply|not change|no effect|not take effect
  - words:
      - kube-apiserver.yaml|apiserver manifest|static pod manifest|/etc/kubernetes/manifests
      - not update|not change|not regenerate|unchanged
      - cluster.yml|cluster.yaml|rerun|re-run|playbook|kubespray
  - all:
      - symptom: setting-has-no-effect
      - words:
          - kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit|kube_apiserver_feature_gates|kube_apiserver_node_port_range|apiserver_extra_volumes|kube-apiserver.yaml|kube-scheduler.yaml|kube-controller-manager.yaml
      - words: ["existing cluster|running cluster|rerun|re-run|run again|cluster.yml again|playbook again|already deployed|initially deployed"]
  - all:
      - about:
          - apiserver|api server|controller-manager|kube-scheduler|kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit|kube_apiserver_feature_gates|kube_apiserver_node_port_range
          - argument|args|flag|parameter|oidc|audit|admission plugin|feature gate|port range
          - existing cluster|running cluster|rerun|re-run|run again|cluster.yml again|playbook again|already deployed|after installation
      - any:
          - symptom: setting-has-no-effect
          - words: [how|correct way|right way, change|update|enable|add|apply]
      - not: { symptom: [task-fails, pod-crashes] }
  - all:
      - about:
          - apiserver|api server|controller-manager|kube-scheduler|kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit|kube_apiserver_feature_gates|kube_apiserver_node_port_range
          - argument|args|flag|parameter|oidc|audit|admission plugin|feature gate|port range
      - words: [not apply|not update|not change|not appear|no effect|not take effect|ignore|unchanged]
      - not: { words: [fresh install|new cluster|first run|first install|first execution|cluster creation|upgrade|san|certificate|kubelet|calico] }
      - not: { symptom: [task-fails, pod-crashes] }
  - all:
      - about:
          - change configuration|update configuration|change setting|update setting|apply change|reconfigure|change variable|edit k8s-cluster.yml
          - existing cluster|running cluster|after installation|after install|already deployed|re-run|rerun
          - how|correct way|right way
      - not: { words: [containerd|calico|cilium|dns|kubelet|subnet|addon] }
unless:
  - regex: 'upgrade[-_]cluster\.ya?ml|upgrade_cluster_setup\W+true'
cause: >-
  On an existing cluster, `cluster.yml` writes the new `kubeadm-config.yaml` but leaves the manifests of the API server,
  scheduler and controller manager alone. Only the upgrade step makes them anew.
fix: >-
  Run `upgrade-cluster.yml` with the `kube_version` that you already have; it drains and restarts the nodes in turn.
  `cluster.yml -e upgrade_cluster_setup=true` also works, but restarts the control plane without draining. On Kubernetes
  1.30 and later, use Kubespray 2.27.1 or later for this.
ask: [inventory-vars]
sources:
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/docs/operations/upgrades.md#unsafe-upgrade-example
  - https://github.com/kubernetes-sigs/kubespray/issues/9643
  - https://github.com/kubernetes-sigs/kubespray/pull/12015
examples:
  - expect: possible
    text: I added a flag and ran cluster.yml again, but kube-apiserver.yaml was not updated on any node.
  - expect: none
    text: After I set kube_kubeadm_apiserver_extra_args, the API server exits with an unknown flag.
  - expect: possible
    text: I turned on kube_oidc_auth for our existing cluster. The playbook is green, but the setting is not applied.
  - expect: possible
    title: "How do I add an API server flag to a running cluster?"
    text: |
      We want to turn on a feature without rebuilding.
  - expect: none
    title: "API server crashes on a running cluster"
    text: |
      One flag seems to be unknown to it.
