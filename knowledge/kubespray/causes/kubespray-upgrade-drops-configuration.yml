title: An upgrade does not apply changed settings to the control plane
kind: bug
possible:
  - all:
      - regex: 'upgrade[-_]cluster|upgrade playbook'
      - any:
          - words: ["kube-apiserver.yaml|kube-scheduler.yaml|kube-controller-manager.yaml|static manifest|static pod|apiserver manifest|kubeadm-config", "not update|not apply|not reflect|not change|not regenerate|not use|unchanged|ignore"]
          - all:
              - symptom: setting-has-no-effect
              - words: ["kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit|kube_apiserver_feature_gates|kube_apiserver_node_port_range"]
  - all:
      - about:
          - apiserver|api server|controller-manager|kube-scheduler|kube_kubeadm_apiserver_extra_args|kube_kubeadm_controller_extra_args|kube_kubeadm_scheduler_extra_args|kube_apiserver_enable_admission_plugins|kube_oidc_auth|kubernetes_audit|kube_apiserver_feature_gates|kube_apiserver_node_port_range|kubeadm-config
          - argument|args|flag|parameter|oidc|audit|admission plugin|feature gate|port range|configuration|setting
          - upgrade
      - version: { kubespray: ">=2.26.0" }
      - not: { symptom: [task-fails, upgrade-fails, pod-crashes] }
      - not: { words: [calico|certificate|fresh install] }
unless:
  - words: [kube-vip|nginx-proxy|haproxy, static pod|static manifest]
affected: { kubespray: ">=2.26.0" }
fixed: { kubespray: ["2.27.1", "2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12015
cause: >-
  Kubespray 2.26 stopped passing its configuration file to `kubeadm upgrade`, which then reads the copy stored in the
  cluster. Your change reaches `kubeadm-config.yaml`, but not the manifests.
fix: >-
  With the newer Kubespray, run `upgrade-cluster.yml` again. It uploads the configuration and rewrites the manifests,
  which restarts the control plane node by node.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11552
  - https://github.com/kubernetes-sigs/kubespray/pull/12015
examples:
  - expect: possible
    text: |
      Kubespray version: v2.27.0

      After upgrade-cluster.yml my new flag is in kubeadm's file, but kube-apiserver.yaml is not updated.
  - expect: none
    text: |
      Kubespray version: v2.25.0

      After upgrade-cluster.yml my new flag is in kubeadm's file, but kube-apiserver.yaml is not updated.
  - expect: none
    title: "kube-vip not upgraded"
    text: |
      After upgrade-cluster.yml the kube-vip static pod is not updated to the new image.
  - expect: possible
    title: "API server arguments"
    text: |
      We changed two and ran the upgrade. The pods still have the old values.

      Kubespray version: v2.27.0
