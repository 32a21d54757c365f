title: Artifact streaming isn't passed on for nodes made through the machine API
kind: bug
possible:
  - all:
      - managed: true
      - words: [artifactStreaming|artifact streaming, ignored|no effect|not applied|not take effect|not enabled on node]
  - all:
      - version: { karpenter-azure: ">=1.10.0 <1.12.0" }
      - about: ["artifactStreaming|artifact streaming"]
      - field: { spec.artifactStreaming.enabled: true }
      - managed: true
affected: { karpenter-azure: ">=1.10.0" }
fixed: { karpenter-azure: ["1.12.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1607
cause: >-
  Where Node Auto Provisioning creates nodes through the AKS machine API, Karpenter left the AKSNodeClass's
  `artifactStreaming` out of the request.
workaround: >-
  Run those pods on an ordinary AKS node pool with artifact streaming. Either way, it has to be turned on in the registry
  too.
fix: >-
  Only nodes that are launched after the fix get it.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1607
  - https://github.com/Azure/karpenter-provider-azure/pull/1397
examples:
  - expect: possible
    text: We use NAP, and artifactStreaming has no effect on new nodes.
  - expect: none
    text: We use NAP, and artifact streaming works well.
