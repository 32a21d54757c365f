title: After a downgrade to 1.0, the CRDs refuse labels that 1.1 added
kind: bug
possible:
  - all:
      - log: label domain karpenter.k8s.aws is restricted
      - words: ["downgrade|roll back|rollback|rolled back"]
  - about: ["downgrade|roll back|rollback", "1.0|v1.0", "label", "restricted|invalid|reject"]
affected: { karpenter-aws: ">=1.0.0 <1.1.0" }
fixed: { karpenter-aws: ["1.0.9"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/commit/f9662166d
cause: >-
  NodeClaims made by 1.1 or later carry labels such as `karpenter.k8s.aws/ec2nodeclass`, which the CRDs of 1.0 didn't
  allow.
fix: >-
  Install the CRDs of that release too, not only the controller.
sources:
  - https://github.com/aws/karpenter-provider-aws/commit/f9662166d
examples:
  - expect: possible
    text: |
      Karpenter version: 1.0.8

      We had to roll back, and now get this.
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"NodeClaim.karpenter.sh \"web-x7k2p\" is invalid: spec.requirements[4].key: Invalid value: \"string\": label domain \"karpenter.k8s.aws\" is restricted"}
  - expect: none
    text: |
      Karpenter version: 1.0.8

      Is a downgrade to 0.37 still possible?
