title: Hubble UI waits for a TLS secret that was never generated
kind: bug
possible:
  - all:
      - regex: MountVolume.SetUp failed for volume \W*tls\W.*hubble
      - log: hubble-ui<*>
  - words: [hubble-ui|hubble ui, cilium_hubble_tls_generate|containercreating]
  - all:
      - about: [hubble-ui, tls|secret|certs, mount|volume|not find|missing]
      - version: { kubespray: "<=2.28.0" }
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12143
cause: >-
  The Hubble UI deployment mounted the relay client certificates even with `cilium_hubble_tls_generate: false`, so its
  pod cannot start.
workaround: "Set `cilium_hubble_tls_generate: true`."
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12143
examples:
  - expect: possible
    text: |
      The hubble-ui pod is stuck in ContainerCreating.
  - expect: none
    text: |
      The hubble-ui page shows no flows.
