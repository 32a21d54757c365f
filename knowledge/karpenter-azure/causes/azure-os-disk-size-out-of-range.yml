title: The OS disk size is outside what this release accepts
kind: misconfiguration
likely:
  - regex: 'spec\.osDiskSizeGB in body should be (greater|less) than or equal to'
possible:
  - about: ["osDiskSizeGB|os disk size", "minimum|maximum|smaller than 100|less than 100|below 100|at least"]
cause: >-
  `osDiskSizeGB` must be at least 100 before 1.4.0 and at least 30 since. From 1.6.3 it can be at most 2048.
fix: >-
  Choose a size in that range. If the error names 100 on a later release, the AKSNodeClass CRD is older than the controller,
  so upgrade the CRDs.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/688
  - https://github.com/Azure/karpenter-provider-azure/pull/1146
examples:
  - expect: likely
    text: |
      The AKSNodeClass "default" is invalid: spec.osDiskSizeGB: Invalid value: 64: spec.osDiskSizeGB in body should be greater than or equal to 100
  - expect: none
    text: |
      spec:
        osDiskSizeGB: 128
