title: Too few instance types remain to satisfy the NodePool's minValues
kind: by-design
topic: minValues
likely:
  - all:
      - log: minValues requirement is not met
      - not: { log: Filtering by price }
  - log: due to minValues incompatibility
  - log: t meet minValues requirements
possible:
  - all:
      - log: "Filtering by price<*>minValues requirement is not met"
      - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen"]
  - all:
      - log: "Filtering by price<*>minValues requirement is not met"
      - symptom: node-not-removed
  - all:
      - about: [minValues]
      - symptom: [node-not-launched, node-not-removed]
      - not: { symptom: controller-crashes }
      - not: { words: [BestEffort] }
cause: "`minValues` is checked after the pod's selectors, its requests and availability have narrowed the choice, and in consolidation after price too. If fewer distinct values remain, the NodePool launches nothing."
fix: Lower or remove `minValues` for the key in the message, or widen the NodePool's and the pod's requirements. From 1.6 (1.12 on Azure), the Helm value `settings.minValuesPolicy=BestEffort` relaxes it for pending pods.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#min-values
examples:
  - expect: likely
    text: |
      {"level":"ERROR","message":"could not schedule pod","error":"incompatible with nodepool \"spot\", daemonset overhead={\"pods\":\"3\"}, minValues requirement is not met for \"karpenter.k8s.aws/instance-family\""}
  - expect: none
    text: |
      ```yaml
      - key: karpenter.k8s.aws/instance-family
        operator: Exists
        minValues: 5
      ```
  - expect: possible
    title: No scale-up since we added minValues
    text: Pods that select one instance family wait for ever.
