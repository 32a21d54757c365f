title: Windows Server 2025 images need Kubernetes 1.35
kind: misconfiguration
likely:
  - log: Windows Server 2025 requires EKS version 1.35 or higher
possible:
  - all:
      - version: { kubernetes: "<1.35" }
      - any:
          - about: ["windows2025|windows 2025|windows server 2025"]
          - log: "windows2025@latest"
      - symptom: [nodeclass-not-ready, node-not-launched]
overrides: [aws-nodeclass-not-ready]
cause: >-
  Karpenter resolves the alias `windows2025@latest` only on EKS 1.35 and later.
fix: >-
  Use `windows2022@latest`, with containers built for it, until the cluster is upgraded.
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/amifamily/windows.go
examples:
  - expect: likely
    text: |
      Message: Windows Server 2025 requires EKS version 1.35 or higher, current version: 1.34
  - expect: none
    text: |
      Is Windows Server 2025 on the roadmap?
