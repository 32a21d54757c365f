title: A do-not-disrupt annotation keeps the node
kind: by-design
topic: do-not-disrupt|do not disrupt annotation
likely:
  - all:
      - any:
          - log: has "karpenter.sh/do-not-disrupt" annotation
          - log: blocked through the "karpenter.sh/do-not-disrupt" annotation
          - log: blocked with the "karpenter.sh/do-not-disrupt" annotation
      - symptom: node-not-removed
      # With several kinds of event, this one may be another node's.
      - not: { regex: 'due to blocking budget|- nodes: \W?0\b' }
      - not: { log: prevents pod evictions }
      - not: { log: nominated for a pending pod }
possible:
  - all:
      - any:
          - log: has "karpenter.sh/do-not-disrupt" annotation
          - log: blocked through the "karpenter.sh/do-not-disrupt" annotation
          - log: blocked with the "karpenter.sh/do-not-disrupt" annotation
          - log: 'karpenter.sh/do-not-disrupt: "true"'
      - symptom: node-not-removed
  - all:
      - log: karpenter.sh/do-not-disrupt
      - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen", annotation|annotate]
  - all:
      - log: do-not-disrupt
      - about: [do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod]
      - symptom: node-not-removed
      - not: { symptom: [drain-hangs, pods-disrupted] }
      - not: { words: [no do-not-disrupt|without do-not-disrupt|remove annotation|annotation removed|expire|expireAfter|completed|succeeded] }
unless:
  # The opposite complaint, where "should not terminate" reads as "not terminate".
  - words: [karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|annotation, despite|ignore|not respect|not honor|not honour|violate]
cause: A node is left out of consolidation while it, or any running pod on it, has the annotation `karpenter.sh/do-not-disrupt`. Drift skips it too, unless the annotation is on a pod and the node has a `terminationGracePeriod`.
fix: The node's `DisruptionBlocked` event says what carries the annotation. Remove it from a pod with `kubectl annotate pod NAME karpenter.sh/do-not-disrupt-`, which allows that pod to be evicted. Give long-running annotated pods a NodePool of their own, so that they hold fewer nodes.
ask: [node-events]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#pod-level-controls
  - https://karpenter.sh/docs/concepts/disruption/#node-level-controls
examples:
  - expect: none
    text: |
      Karpenter should not terminate this node, but it did so despite the annotation.
      Normal  DisruptionBlocked  9m  karpenter  Cannot disrupt Node: pod "jobs/train-0" has "karpenter.sh/do-not-disrupt" annotation
  - expect: likely
    text: |
      Our nodes don't scale down at night.
      ```
      Normal  DisruptionBlocked  1m (x40 over 2h)  karpenter  Cannot disrupt Node: pod "ci/runner-0" has "karpenter.sh/do-not-disrupt" annotation
      ```
  - expect: none
    text: |
      The root volume is smaller than the one I configured.
      ```
      Normal  DisruptionBlocked  1m  karpenter  Cannot disrupt Node: pod "ci/runner-0" has "karpenter.sh/do-not-disrupt" annotation
      ```
  - expect: possible
    title: Nodes with do-not-disrupt pods are never scaled down
    text: We put it on all our workers.
