title: The OIDC settings count only with kube_oidc_auth turned on
kind: misconfiguration
topic: "kube_oidc_auth"
possible:
  - all:
      - about: [oidc|openid connect]
      - any:
          - symptom: setting-has-no-effect
          - words: [oidc|openid connect, not work|not apply|missing|not appear|ignore]
      - not: { symptom: [task-fails, pod-crashes] }
unless:
  - regex: '(^|[^#] |`)kube_oidc_auth\W{1,4}(true|yes)'
cause: >-
  Kubespray gives the API server its `--oidc-*` flags only when `kube_oidc_auth` is true. That is off by default, and in
  the sample `k8s-cluster.yml` it stands apart from the other OIDC variables.
fix: >-
  Set `kube_oidc_auth: true` along with `kube_oidc_url` and `kube_oidc_client_id`. On an existing cluster, run
  `upgrade-cluster.yml` with the `kube_version` that you already have; it drains and restarts the nodes in turn.
ask: [changed-variables]
sources:
  - https://github.com/kubernetes-sigs/kubespray/issues/11990
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubernetes/control-plane/templates/kubeadm-config.v1beta4.yaml.j2
examples:
  - expect: possible
    title: No OIDC flags on the API server
    text: |
      I filled in the issuer and the client, and they are ignored. These settings have no effect:
      ```yaml
      # kube_oidc_auth: false
      kube_oidc_url: https://login.example.com
      kube_oidc_client_id: cluster
      ```
  - expect: none
    title: OIDC login does not work
    text: |
      The token is refused.
      ```yaml
      kube_oidc_auth: true
      kube_oidc_url: https://login.example.com
      ```
