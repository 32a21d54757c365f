title: Spot prices are lost for some zones, so Spot isn't offered there
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.1.0 <1.1.5 || >=1.2.0 <1.2.3 || >=1.3.0 <1.3.3" }
      - words: ["spot", "price|pricing|offering", "missing|not available|unavailable|zero|absent", "zone|az"]
  - all:
      - version: { karpenter-aws: ">=1.1.0 <1.1.5 || >=1.2.0 <1.2.3 || >=1.3.0 <1.3.3" }
      - about: ["spot price|spot pricing|spot offering", "missing|incomplete|wrong|incorrect|not available|unavailable|zero"]
affected: { karpenter-aws: ">=1.1.0" }
fixed: { karpenter-aws: ["1.1.5", "1.2.3", "1.3.3", "1.4.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7877
cause: >-
  EC2 returns Spot prices in pages, and each page replaced what earlier ones had said about an instance type.
  Karpenter doesn't use a type in a zone for which it has no price.
workaround: >-
  Allow more instance types in the NodePool.
fix: >-
  No setting needs to change.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7877
examples:
  - expect: possible
    text: |
      Karpenter version: 1.2.1

      The spot offering for this type is missing in one zone, although EC2 has it there.
  - expect: none
    text: |
      Karpenter version: 1.2.1

      Spot nodes are interrupted more often in one zone.
