title: Karpenter 0.4.0 refuses its own NodeClaims for pods with zone constraints
kind: bug
likely:
  - all:
      - log: 'NodeClaim<*>is invalid: <*>label domain "kubernetes.io" is restricted'
      - version: { karpenter-azure: ">=0.4.0 <0.5.0" }
possible:
  - all:
      - version: { karpenter-azure: ">=0.4.0 <0.5.0" }
      - words: [zone, affinity|spread, not scale|not create|not provision|pending]
overrides: [karpenter-kubernetes-label-domain-restricted]
affected: { karpenter-azure: ">=0.4.0" }
fixed: { karpenter-azure: ["0.5.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/340
cause: >-
  The ban on zone requirements in 0.4.0 covers NodeClaims as well as NodePools. Karpenter adds such a requirement itself for
  a pod with a zone constraint, and the API server then refuses the NodeClaim.
workaround: Take the zone affinity or zone spread off the pending pods.
fix: Upgrade the CRDs along with the controller, because the rule is in the NodeClaim CRD.
ask: [karpenter-version]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/339]
examples:
  - expect: likely
    text: |
      Karpenter version: 0.4.0

      {"level":"ERROR","logger":"controller.provisioner","message":"creating node claim, NodeClaim.karpenter.sh \"web-t5m8z\" is invalid: spec.requirements[1].key: Invalid value: \"string\": label domain \"kubernetes.io\" is restricted"}
  - expect: none
    text: |
      Karpenter version: 0.4.0

      The NodePool "web" is invalid: spec.template.spec.requirements[2].key: Invalid value: "string": label domain "kubernetes.io" is restricted
