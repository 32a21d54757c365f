title: do-not-disrupt holds back only consolidation and drift
kind: by-design
fallback: true
possible:
  - all:
      - log: do-not-disrupt
      - words: ["karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|annotation|annotated", "ignore|not respect|not honor|not honour|not work|despite|even though|even with|although|still evict|still terminate|still kill|still delete|violate"]
      - words: ["pod|job|node|runner|workload", "evict|kill|terminate|delete|drain|interrupt|consolidate"]
      - not: { symptom: [node-not-removed, drain-hangs] }
  - all:
      - log: do-not-disrupt
      - about: [pod|job|node|runner|workload, do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod|do-not-disrupt true|do-not-disrupt set]
      - symptom: pods-disrupted
      - not: { symptom: [node-not-removed, drain-hangs] }
  - all:
      - log: do-not-disrupt
      - about: [do-not-disrupt ignored|do-not-disrupt not work|do-not-disrupt not respect|do-not-disrupt not honor|do-not-disrupt no effect|do-not-disrupt annotation not|do-not-disrupt annotation ignored|ignore do-not-disrupt|not respect do-not-disrupt|not honor do-not-disrupt|despite do-not-disrupt]
      - not: { symptom: [node-not-removed, drain-hangs] }
  - all:
      - log: do-not-disrupt
      - about: [evict pod|disrupt pod with|kill pod|terminate pod|pod evict|pod kill|disrupt node|terminate node|delete node|remove node|consolidate node|node terminate|node delete|node consolidate|job kill|job evict, do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod]
      - not: { words: [not evict pod|not disrupt node|not terminate node|not delete node|not remove node|not consolidate node] }
      - not: { symptom: [node-not-removed, drain-hangs] }
cause: The annotation keeps Karpenter from choosing a node voluntarily. Other things still end the pod.
fix: |-
  The node's events and the controller's log say which it was:
  - a spot interruption, Node Repair, or deletion by something else;
  - expiry or drift on a node with a `terminationGracePeriod`;
  - the annotation was on the Deployment or Job, not in its pod template;
  - the pod landed in the seconds before the node was tainted, which a longer `consolidateAfter` makes rarer.
ask: [disruption-log, nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
  - https://github.com/kubernetes-sigs/karpenter/issues/651
examples:
  - expect: possible
    text: Our job was evicted despite the do-not-disrupt annotation.
  - expect: none
    text: Does do-not-disrupt also apply to DaemonSet pods?
  - expect: possible
    title: do-not-disrupt has no effect
    text: We lost two long imports last night.
  - expect: possible
    title: Karpenter terminates nodes in the middle of a training run
    text: Every worker has the karpenter.sh/do-not-disrupt annotation.
  - expect: none
    title: Karpenter does not terminate nodes with do-not-disrupt pods
    text: They stay for weeks.
