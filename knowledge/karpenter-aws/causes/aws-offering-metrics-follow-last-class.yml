title: The offering metrics reflect whichever EC2NodeClass was resolved last
kind: bug
possible:
  - all:
      - version: { karpenter-aws: "<1.4.0" }
      - log: karpenter_cloudprovider_instance_type_offering_available
      - any:
          - words: ["flap|flip|fluctuate|oscillate|inconsistent"]
          - words: ["available|availability", "wrong|incorrect|inaccurate"]
  - all:
      - version: { karpenter-aws: "<1.4.0" }
      - about: ["offering_available"]
      - symptom: metric-wrong
fixed: { karpenter-aws: ["1.4.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7898
cause: >-
  The gauges were set as a side effect of listing one class's instance types, so classes with different subnets
  overwrote each other's values.
fix: >-
  The fixed release computes them every minute over all NodePools. An offering counts as available if it is so
  for the EC2NodeClass of any of them.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7898
  - https://github.com/aws/karpenter-provider-aws/issues/7758
examples:
  - expect: possible
    text: |
      Karpenter version: 1.2.1

      karpenter_cloudprovider_instance_type_offering_available keeps flapping between 0 and 1.
  - expect: none
    text: |
      Karpenter version: 1.2.1

      What does karpenter_cloudprovider_instance_type_offering_available count?
  - expect: none
    title: "Price metric wrong"
    text: |
      Karpenter Version: 1.3.2
      The price estimate is wrong for GovCloud.
      ```
      karpenter_cloudprovider_instance_type_offering_available{zone="a"} 1
      karpenter_cloudprovider_instance_type_offering_price_estimate{zone="a"} 0
      ```
