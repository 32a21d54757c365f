title: A feature gate is set that this Kubernetes version doesn't have
kind: misconfiguration
likely:
  # Other programs share this library and its message, so something has to show that it is a part of Kubernetes.
  - regex: '(kubelet|kube-apiserver|kube-controller-manager|kube-scheduler|kube-proxy)(\[\d+\]:|\W).*unrecognized feature gate'
  - log: "run.go:<*>command failed<*>failed to set feature gates <*>unrecognized feature gate"
  - all:
      - log: unrecognized feature gate
      - any:
          - log: kube_feature_gates
          - log: kubelet_feature_gates
          - log: kube_apiserver_feature_gates
          - words: [kubelet|apiserver|api server|kube-apiserver|kube-proxy|kube-controller-manager|kube-scheduler, not start|crash|exit|fail|refuse|feature gate]
possible:
  - all:
      - log: unrecognized feature gate
      - any:
          - words: [kubelet|apiserver|api server|kube-apiserver|kube-proxy|kube-controller-manager|kube-scheduler|kubeadm]
          - log: kubeadm
unless:
  - all:
      - any: [{ log: cert-manager<*> }, { log: kueue<*> }, { log: ingress-nginx<*> }, { log: metrics-server<*> }]
      - not: { regex: '(kubelet|kube-apiserver|kube-controller-manager|kube-scheduler|kube-proxy)(\[\d+\]:|\W).*unrecognized feature gate' }
      - not: { words: [kubelet|apiserver|api server|kube-apiserver, not start|crash|exit|refuse] }
cause: >-
  A gate is removed a few releases after its feature becomes stable or is dropped, and a component that is given an unknown one
  refuses to start. A misspelt name does the same.
fix: >-
  Remove the gate in the error from the component's `--feature-gates` flag or `featureGates` setting, and from whatever writes
  that: the user data, or `kube_feature_gates` and `kubelet_feature_gates` in Kubespray. Then restart the component.
ask: [kubernetes-version, kubelet-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/10448
examples:
  - expect: likely
    text: |
      E0602 09:32:51.861590    3266 run.go:74] "command failed" err="failed to set feature gates from initial flags-based config: unrecognized feature gate: CSIMigration"
  - expect: none
    text: |
      W0602 09:32:51.840051    3266 feature_gate.go:241] Setting GA feature gate SeccompDefault=true. It will be removed in a future release.
  - expect: none
    text: |
      The cert-manager pod crashes after its upgrade.

      Error: invalid argument "ServerSideApplyy=true" for "--feature-gates" flag: unrecognized feature gate: ServerSideApplyy
