title: Karpenter 1.8.4 needs several times as much memory
kind: bug
possible:
  - all:
      - any:
          - all: [{ symptom: controller-resources }, { words: [memory|ram|oom|oomkilled] }]
          - words: ["memory|ram", "usage|consumption|consume|use", "increase|high|more|excessive|spike|jump"]
          - words: [oomkilled|oom|ooming]
          - log: OOMKilled
      - version: { karpenter-aws: "1.8.4" }
affected: { karpenter-aws: ">=1.8.4" }
fixed: { karpenter-aws: [1.8.5] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2791
cause: A change to topology spread kept a copy of the requirements for every instance type and domain. It was reverted.
workaround: Go back to 1.8.3.
fix: The controller's earlier memory limit will do again.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2779
  - https://github.com/aws/karpenter-provider-aws/issues/8841
  - https://github.com/kubernetes-sigs/karpenter/pull/2784
examples:
  - expect: possible
    text: |
      Karpenter version: 1.8.4

      The controller is OOMKilled since the upgrade.
  - expect: none
    text: |
      Karpenter version: 1.6.3

      The controller is OOMKilled since the upgrade.
