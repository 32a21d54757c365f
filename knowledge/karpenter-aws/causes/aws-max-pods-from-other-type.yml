title: A node gets the pod limit of another instance type
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.0.0 <1.0.4" }
      - any:
          - log: of resource pods, but found
          - words: ["maxPods|max pods|max-pods|pod capacity", "wrong|incorrect|inconsistent|differ|too high|too low"]
          - log: failed to assign an IP address to container
  - all:
      - version: { karpenter-aws: ">=1.0.0 <1.0.4" }
      - about: ["maxPods|max pods|maximum pods|pod limit|pod capacity|pods capacity|allocatable pods"]
      - not: { words: ["prefix delegation|custom networking|cilium|calico"] }
unless:
  - field: { spec.kubelet.maxPods: "<*>" }
affected: { karpenter-aws: ">=1.0.0 <1.1.0" }
fixed: { karpenter-aws: ["1.0.4"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7020
cause: >-
  When the EC2NodeClass had a `kubelet` block without `maxPods`, the limit worked out for one instance type was reused
  for the others in the same launch.
workaround: >-
  Set `spec.kubelet.maxPods` to a number that all allowed types have addresses for. That replaces the class's nodes
  through drift.
fix: >-
  Nodes that already run keep the wrong limit until they are replaced.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/6890
  - https://github.com/aws/karpenter-provider-aws/issues/7011
examples:
  - expect: possible
    text: |
      Karpenter version: 1.0.2

      Warning  FailedConsistencyCheck  karpenter  expected 58 of resource pods, but found 18 (31.0% of expected)
  - expect: none
    text: |
      Karpenter version: 1.0.8

      The max-pods value on our nodes is wrong.
