title: Helm charts are fetched without your full proxy settings
kind: bug
possible:
  - words:
      - helm-apps|add helm repositories|install helm applications|kubelet-csr-approver|custom_cni
      - http_proxy|https_proxy|no_proxy|behind proxy|proxy_env
  - all:
      - about:
          - helm repo|helm repository|helm-apps|csr-approver
          - http_proxy|https_proxy|behind proxy|corporate proxy|proxy server|proxy settings|proxy_env|no_proxy
      - not: { words: [cilium] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13234
cause: >-
  The tasks that add Helm repositories and install charts do not use `proxy_env`, so they miss at least `no_proxy`.
fix: >-
  Add `environment: "{{ proxy_env }}"` to the three tasks in `roles/helm-apps/tasks/main.yml`. The correction is on
  `master`, and in no release up to 2.31.0.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13234
examples:
  - expect: possible
    text: |
      The task Add Helm repositories times out because it does not use https_proxy.
  - expect: none
    text: |
      The task Add Helm repositories fails with a 404.
