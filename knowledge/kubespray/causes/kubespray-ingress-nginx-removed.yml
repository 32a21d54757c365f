title: Kubespray 2.31 no longer installs ingress-nginx
kind: by-design
topic: "ingress-nginx removed|ingress-nginx removal|ingress-nginx retired"
possible:
  - all:
      - words: ["ingress_nginx_enabled|ingress-nginx|nginx ingress", "not install|not deploy|not create|not upgrade|not update|missing|no effect|ignore|gone|not there|skip"]
      - version: { kubespray: ">=2.31.0" }
  - all:
      - about: [ingress-nginx|nginx ingress]
      - version: { kubespray: ">=2.31.0" }
affected: { kubespray: ">=2.31.0" }
cause: >-
  The add-on was removed, so `ingress_nginx_enabled` and the other `ingress_nginx_*` variables are ignored without a
  warning. A controller from an earlier run stays, and is not updated.
fix: >-
  Install and update an ingress or Gateway API controller yourself, and delete those variables from the inventory.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12767
examples:
  - expect: possible
    text: |
      Kubespray version: v2.31.0

      I have ingress_nginx_enabled on, but the controller is not deployed.
  - expect: none
    text: |
      Kubespray version: v2.30.0

      I have ingress_nginx_enabled on, but the controller is not deployed.
  - expect: possible
    title: "Where did ingress-nginx go?"
    text: |
      Our new cluster has no namespace for it.

      Kubespray version: v2.31.0
