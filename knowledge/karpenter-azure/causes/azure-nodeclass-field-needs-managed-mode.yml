title: Self-hosted Karpenter ignores `linuxOSConfig`, `localDNS` and `artifactStreaming`
kind: by-design
possible:
  - all:
      - any:
          - words: [linuxOSConfig|localDNS|artifactStreaming|artifact streaming|swapFileSize, ignored|no effect|not applied|not take effect|not enable|not configure|not work|not running]
          - all:
              - words: [sysctl|swap|transparent huge page, ignored|no effect|not applied|not take effect]
              - log: linuxOSConfig
      - any:
          - words: [self hosted|selfhosted]
          - log: aksscriptless
          - log: helm upgrade --install karpenter
  - all:
      - about: ["linuxOSConfig|localDNS|artifactStreaming|artifact streaming|swapFileSize"]
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
      - not: { symptom: [node-not-launched, wrong-node-launched, nodeclass-not-ready] }
unless:
  - managed: true
affected: { karpenter-azure: ">=1.6.7" }
cause: >-
  The API server accepts these fields, but only the provisioning modes that Node Auto Provisioning uses read them. The
  self-hosted default, `aksscriptless`, builds a node's setup without them.
fix: >-
  Use Node Auto Provisioning, or an ordinary AKS node pool, for the workloads that need them.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1502
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/imagefamily/resolver.go
examples:
  - expect: possible
    text: We run self-hosted Karpenter. The sysctls under linuxOSConfig are not applied on new nodes.
  - expect: none
    text: We use NAP. The sysctls under linuxOSConfig are not applied on new nodes.
  - expect: possible
    title: "linuxOSConfig changes nothing"
    text: "The sysctls keep their defaults on our self-hosted install."
