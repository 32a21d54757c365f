title: The experimental Gateway API CRDs are now chosen with gateway_api_channel
kind: misconfiguration
topic: "set gateway_api_channel"
possible:
  - all:
      - any: [{ words: [gateway_api_experimental_channel] }, { field: { gateway_api_experimental_channel: "true" } }]
      - any:
          - symptom: setting-has-no-effect
          - regex: 'no matches for kind \W*(TCP|UDP|TLS)Route'
          - words: ["experimental|tlsroute|tcproute|udproute", "missing|not install|not create|not found"]
      - words: ["gateway"]
  - all:
      - about: [gateway_api_experimental_channel]
      - version: { kubespray: ">=2.28.0" }
  - all:
      - about: [experimental|tcproute|udproute, gateway api, crd|channel]
      - version: { kubespray: ">=2.28.0" }
      - not: { words: [checksum|download|cilium-operator] }
      - not: { regex: 'gateway_api_channel\W+experimental' }
unless:
  - field: { gateway_api_channel: experimental }
affected: { kubespray: ">=2.28.0" }
cause: >-
  Since Kubespray 2.28, nothing reads `gateway_api_experimental_channel`, so the standard CRDs are installed.
fix: >-
  Set `gateway_api_channel: experimental` beside `gateway_api_enabled: true`, and run the playbook again.
ask: [kubespray-version]
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/11763
  - https://github.com/kubernetes-sigs/kubespray/blob/v2.31.0/roles/kubespray_defaults/defaults/main/download.yml
examples:
  - expect: possible
    text: |
      Kubespray version: v2.28.0

      I set gateway_api_experimental_channel, but the TCPRoute CRD is missing.
  - expect: none
    text: |
      Kubespray version: v2.27.0

      I set gateway_api_experimental_channel, but the TCPRoute CRD is missing.
  - expect: possible
    title: "No TCPRoute after the install"
    text: |
      We need the experimental CRDs of the Gateway API.

      Kubespray version: v2.29.0
