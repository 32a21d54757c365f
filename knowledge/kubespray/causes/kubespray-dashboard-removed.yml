title: Kubespray 2.31 no longer installs the Dashboard or netchecker
kind: by-design
possible:
  - all:
      - words: ["dashboard_enabled|kubernetes dashboard|deploy_netchecker|netchecker", "not install|not deploy|not create|missing|no effect|ignore|gone|not there|skip"]
      - version: { kubespray: ">=2.31.0" }
  - all:
      - about: [dashboard_enabled|kubernetes dashboard|k8s dashboard|deploy_netchecker|netchecker]
      - version: { kubespray: ">=2.31.0" }
affected: { kubespray: ">=2.31.0" }
cause: >-
  Both add-ons were removed, so `dashboard_enabled` and `deploy_netchecker` are ignored without a warning.
fix: >-
  Install what you need yourself, and delete those variables from the inventory.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12858
  - https://github.com/kubernetes-sigs/kubespray/pull/13058
examples:
  - expect: possible
    text: |
      Kubespray version: v2.31.0

      dashboard_enabled has no effect on my new cluster.
  - expect: none
    text: |
      Kubespray version: v2.29.0

      dashboard_enabled has no effect on my new cluster.
  - expect: possible
    title: "Where did the Kubernetes Dashboard go?"
    text: |
      The sample addons.yml has no line for it.

      Kubespray version: v2.31.0
