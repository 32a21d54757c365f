title: Karpenter 1.11.0 and 1.11.2 spend far more CPU on topology domains
kind: bug
possible:
  - all:
      - any:
          - words: [cpu usage|cpu utilization|cpu utilisation|cpu consumption|high cpu|cpu throttle, controller|karpenter, high|increase|spike|jump|double|regression|throttle]
          - all: [{ symptom: controller-resources }, { words: [cpu] }]
          - words: [scheduling|provisioning, slow|slower|latency|time out, upgrade|since]
      - version: { karpenter-aws: "1.11.0 || 1.11.2" }
  - all:
      - about: [cpu usage|cpu use|cpu utilization|cpu consumption|cpu spike|cpu load|high cpu|more cpu|cpu increase|throttling|performance|slow|slower|slowdown|latency]
      - not: { words: [pull|boot|registration|dns] }
      - version: { karpenter-aws: "1.11.0 || 1.11.2" }
affected: { karpenter-aws: "1.11.0 || >=1.11.2" }
fixed: { karpenter-aws: [1.11.3] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2957
cause: A change that filtered topology domains by NodePool made scheduling much more expensive, the more so with many NodePools. It was reverted.
workaround: Give the controller more CPU, or go back to 1.10.
fix: Skip 1.11.2, which was built without the revert although 1.11.1 has it.
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2958
  - https://github.com/aws/karpenter-provider-aws/blob/v1.11.2/go.mod
  - https://github.com/kubernetes-sigs/karpenter/pull/2671
examples:
  - expect: possible
    text: |
      Karpenter version: 1.11.0

      The controller's CPU usage has doubled since the upgrade.
  - expect: none
    text: |
      Karpenter version: 1.3.3

      The controller's CPU usage has doubled since the upgrade.
  - expect: possible
    title: Performance of 1.11.2
    text: |
      Chart Version: 1.11.2

      A round of scheduling took two seconds, and now takes forty.
