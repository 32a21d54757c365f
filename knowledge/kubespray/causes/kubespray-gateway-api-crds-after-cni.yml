title: The Gateway API CRDs are installed after Cilium, which needs them at start
kind: bug
possible:
  - log: Required GatewayAPI resources are not found
  - words: [cilium, gateway api|gateway_api_enabled, crd|crds, after cilium|before cilium|after cni|before cni|order|too late]
  - all:
      - about:
          - gateway api|gatewayclass|gatewayapi
          - cilium
          - restart|waiting for controller|not accepted|not programmed|pending|unknown
      - version: { kubespray: ">=2.26.0 <=2.28.0" }
  - about: [gateway api|gatewayapi, before cni|before cilium|after cni|after cilium]
affected: { kubespray: ">=2.26.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12189
cause: >-
  Kubespray applied the CRDs with the add-ons. Cilium's operator had started by then, found none, and left its Gateway
  controller off.
workaround: Run `kubectl -n kube-system rollout restart deploy/cilium-operator` once the CRDs exist.
fix: After upgrading, the CRDs come before the network plugin.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12189
examples:
  - expect: possible
    text: |
      The Gateway API CRDs are installed after Cilium, so my GatewayClass is never accepted.
  - expect: none
    text: |
      Which Gateway API version does this release install?
  - expect: none
    title: "Cilium gateway has no address"
    text: |
      After installing the Gateway API CRDs and Cilium, my Gateway is accepted but gets no IP from MetalLB.
