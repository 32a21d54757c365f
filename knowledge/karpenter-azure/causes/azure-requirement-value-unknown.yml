title: A NodePool requirement has no value that Azure knows
kind: misconfiguration
likely:
  - regex: 'no valid values found in .* for (karpenter\.azure\.com/|kubernetes\.azure\.com/)'
possible:
  - all:
      - symptom: node-not-launched
      - regex: 'azure\.com/(os-sku\W+(operator\W+)?In\W+(values\W+)?(Ubuntu2\d04|AzureLinux\d)|fips_enabled\W+(operator\W+)?In\W+(values\W+)?false)'
overrides: [karpenter-requirement-value-unknown]
cause: >-
  Some labels have fixed values, in this letter case: `os-sku` is `Ubuntu` or `AzureLinux`, `sku-gpu-manufacturer` is
  `nvidia` or `amd`, and `fips_enabled` is only ever `true`. From 1.12.1 a requirement with none of them makes the NodePool
  not ready; before, it silently matched nothing.
fix: >-
  Use a value from the list in the error. For nodes without FIPS, use the operator `DoesNotExist`.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1680
examples:
  - expect: likely
    text: |
      no valid values found in [Ubuntu2204] for kubernetes.azure.com/os-sku, expected one of: [AzureLinux Ubuntu]
  - expect: none
    text: |
      no valid values found in [ondemand] for karpenter.sh/capacity-type, expected one of: [on-demand spot]
