title: The chart renders its ServiceMonitor only if Helm sees the Prometheus CRDs
kind: by-design
possible:
  - words: ["serviceMonitor|service monitor", "not render|not create|not generate|not deploy|not install|missing from"]
  - about: ["serviceMonitor|service monitor", "helm template|kustomize|argocd|argo cd|Capabilities|api-versions", "missing|absent|gone|disappear|no servicemonitor|not appear|skipped|empty"]
topic: "pass api-versions|set api-versions"
affected: { karpenter-aws: ">=1.3.0" }
cause: >-
  From 1.3 the template also checks for the API `monitoring.coreos.com/v1`. That fails under `helm template` and
  Kustomize, and when Prometheus is installed after Karpenter.
fix: >-
  Pass `--api-versions monitoring.coreos.com/v1` when you render, or install those CRDs first and upgrade the release
  again.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7695
examples:
  - expect: possible
    text: |
      With serviceMonitor.enabled set, the ServiceMonitor is not rendered.
  - expect: none
    text: |
      Can the ServiceMonitor get extra labels?
  - expect: possible
    title: "Where did the ServiceMonitor go?"
    text: "It is missing in the output of helm template."
