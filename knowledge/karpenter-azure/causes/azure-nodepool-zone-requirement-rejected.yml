title: This release's NodePool CRD forbids zone requirements
kind: bug
likely:
  - all:
      - log: label domain "kubernetes.io" is restricted
      - log: topology.kubernetes.io/zone
  - all:
      - log: label domain "karpenter.azure.com" is restricted
      - log: karpenter.azure.com/zone
possible:
  - words: [nodepool|node pool, zone, requirement|key|label, rejected|refused|restricted|not allow|disallow|not accept]
  - all:
      - regex: 'NodePool \S+ is invalid: spec\.template\.spec\.requirements\[\d+\]\.key'
      - words: [karpenter.azure.com/zone|topology.kubernetes.io/zone|zone requirement|zone key]
      - not: { regex: 'label (domain )?\S+ is restricted' }
  - words:
      - nodepool|node pool
      - zone requirement|zone key|zone label|karpenter.azure.com/zone|topology.kubernetes.io/zone
      - not apply|error when applying|error applying|invalid|validation error|validation fail
  - all:
      - symptom: nodepool-rejected
      - version: { karpenter-azure: ">=0.4.0 <1.4.0" }
      - about: ["zone"]
unless:
  - log: "NodeClaim<*>is invalid: <*>is restricted"
  - log: "node-role.kubernetes.io/<*>"
  # Later releases print the same text, rightly, for other keys and for karpenter.azure.com/zone.
  - version: { karpenter-azure: ">=1.4.0" }
overrides: [karpenter-kubernetes-label-domain-restricted]
affected: { karpenter-azure: ">=0.4.0" }
fixed: { karpenter-azure: ["1.4.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/805
cause: >-
  A zone requirement used to make nodes drift without end, so from 0.4.0 the CRD refused one, although the documentation
  went on listing the label.
workaround: >-
  If the key is `karpenter.azure.com/zone`, try `topology.kubernetes.io/zone`. If that is refused too, select the zone on the
  pods instead; one user got by with the key `topology.disk.csi.azure.com/zone`.
fix: Upgrade the CRDs too, and use `topology.kubernetes.io/zone` with values such as `westeurope-1`.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/785
  - https://github.com/Azure/karpenter-provider-azure/issues/512
  - https://github.com/Azure/karpenter-provider-azure/issues/205
examples:
  - expect: likely
    text: |
      I added a requirement on `topology.kubernetes.io/zone`.

      The NodePool "web" is invalid: spec.template.spec.requirements[2].key: Invalid value: "string": label domain "kubernetes.io" is restricted
  - expect: none
    text: |
      I added a requirement on `kubernetes.io/role`.

      The NodePool "web" is invalid: spec.template.spec.requirements[2].key: Invalid value: "string": label domain "kubernetes.io" is restricted
  - expect: possible
    text: |
      I added a zone requirement.
      ```
      The NodePool "web" is invalid: spec.template.spec.requirements[2].key: Invalid value
      ```
  - expect: possible
    text: I can't apply a NodePool that has a zone requirement.
