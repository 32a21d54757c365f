title: FIPS images are available only with Node Auto Provisioning
kind: by-design
likely:
  - log: FIPS images require UseSIG to be enabled
  - log: SIGRequiredForFIPS
  - log: FIPS images require SIG
possible:
  - all:
      - field: { kind: AKSNodeClass, spec.fipsMode: FIPS }
      - words: [self hosted|selfhosted]
      - any: [{ symptom: node-not-launched }, { words: [aksnodeclass|nodeclass, not ready] }]
  - all:
      - about: ["fips|fipsMode"]
      - any:
          - words: ["self hosted|selfhosted"]
          - managed: false
cause: >-
  Karpenter takes FIPS images only from a gallery that the managed service reads. A self-hosted AKSNodeClass with `fipsMode:
  FIPS` is never ready.
fix: >-
  Use Node Auto Provisioning, or an ordinary AKS node pool with FIPS. Setting `USE_SIG` yourself is not supported.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/controllers/nodeclass/status/images.go
  - https://github.com/Azure/karpenter-provider-azure/pull/1068
examples:
  - expect: likely
    text: |
      Message: FIPS images require UseSIG to be enabled, but UseSIG is false (note: UseSIG is only supported in AKS managed NAP)
  - expect: none
    text: |
      spec: Invalid value: "object": FIPS is not yet supported for Ubuntu2404
  - expect: possible
    title: "FIPS nodes?"
    text: "We run self-hosted Karpenter and need them for an audit."
