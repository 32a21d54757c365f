title: Artifact streaming is on although nobody asked for it
kind: bug
possible:
  - words: [artifact streaming|overlaybd|acr-mirror, by default|not enable it|not ask|unexpectedly|not disable|not turn off]
  - all:
      - version: { karpenter-azure: ">=1.10.0 <1.10.2" }
      - about: ["artifact streaming|overlaybd|acr-mirror"]
unless:
  - field: { kind: AKSNodeClass, spec.artifactStreaming.enabled: "true" }
  - managed: false
affected: { karpenter-azure: ">=1.10.0" }
fixed: { karpenter-azure: ["1.10.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1611
cause: >-
  With Node Auto Provisioning, release 1.10.0 turned it on by default for amd64 nodes, and 1.10.1 still did for Ubuntu.
workaround: >-
  Set `artifactStreaming.enabled: false` in the AKSNodeClass, which replaces that class's nodes.
fix: >-
  It is off by default in fixed releases, where `artifactStreaming.enabled: true` turns it on.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1611
  - https://github.com/Azure/karpenter-provider-azure/pull/1600
examples:
  - expect: possible
    text: With NAP, overlaybd runs on every node by default.
  - expect: none
    text: Artifact streaming made our image pulls faster.
