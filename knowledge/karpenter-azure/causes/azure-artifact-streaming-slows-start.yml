title: Artifact streaming, which is always on, slows the start of nodes
kind: bug
possible:
  - all:
      - managed: true
      - words: [node|provisioning|bootstrap, slower|take longer|latency increase]
      - any:
          - version: { karpenter-azure: ">=1.4.0 <1.6.4" }
          - log: overlaybd<*>
          - log: acr-mirror<*>
unless:
  - field: { kind: AKSNodeClass, spec.artifactStreaming.enabled: "true" }
affected: { karpenter-azure: ">=1.4.0" }
fixed: { karpenter-azure: ["1.6.4"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1209
cause: >-
  From 1.4.0, Node Auto Provisioning turned it on for amd64 nodes with no way to opt out, and in autumn 2025 it came to
  delay their start.
fix: >-
  Fixed releases leave it off. From 1.10.0, `artifactStreaming.enabled` in the AKSNodeClass decides.
sources:
  - https://github.com/Azure/AKS/issues/5581
  - https://github.com/Azure/karpenter-provider-azure/pull/1213
  - https://github.com/Azure/karpenter-provider-azure/pull/1039
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.3

      With NAP, new nodes take longer to become ready than last month.
  - expect: none
    text: |
      Karpenter version: 1.12.0

      With NAP, new nodes take longer to become ready than last month.
