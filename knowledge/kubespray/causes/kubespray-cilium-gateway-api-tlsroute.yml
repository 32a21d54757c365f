title: Cilium before 1.20 crashes with the standard Gateway API 1.5 CRDs
kind: bug
likely:
  - log: no matches for kind "TLSRoute" in version "gateway.networking.k8s.io/v1alpha2"
  - log: Cilium < 1.20 only supports Gateway API v1.4.1
possible:
  - words:
      - cilium-operator|cilium operator
      - gateway api|gateway_api_enabled|cilium_gateway_api_enabled|tlsroute
      - crash|crashloop|crashloopbackoff|not start
  - all:
      - about:
          - cilium
          - gateway api|gatewayapi|tlsroute
          - crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up|tlsroute|incompatible|v1alpha2
      - version: { kubespray: ">=2.31.0" }
  - all:
      - about: [cilium-operator, crash|crashloop|crashloopbackoff|not start|not ready|not run|not come up]
      - field: { gateway_api_enabled: true }
      - version: { kubespray: ">=2.31.0" }
affected: { kubespray: ">=2.30.0" }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/13223
cause: >-
  Cilium's operator needs TLSRoute `v1alpha2`, which the standard channel of Gateway API 1.5 no longer serves. Kubespray
  2.31.0 installs that pair by default.
fix: >-
  Set `gateway_api_channel: experimental`, or `gateway_api_version: "1.4.1"` on a new cluster, and run the playbook
  again. A check that stops such a run early has been added. The correction is on `master`, and in no release up to
  2.31.0.
ask: [container-log]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/13223
examples:
  - expect: likely
    text: |
      level=fatal msg="Failed to start" error="failed to setup field indexer: no matches for kind \"TLSRoute\" in version \"gateway.networking.k8s.io/v1alpha2\""
  - expect: none
    text: |
      error: no matches for kind "HTTPRoute" in version "gateway.networking.k8s.io/v1"
  - expect: possible
    title: "Gateway API with Cilium"
    text: |
      One of its pods is in CrashLoopBackOff since we turned that on.

      Kubespray version: v2.31.0
