title: The pod selects a label that no NodePool declares
kind: misconfiguration
likely:
  - all:
      - log: does not have known
      # With several NodePools, the one that the pod was meant for may have refused it for another reason.
      - not: { log: did not tolerate }
      - not: { log: "incompatible requirements, key <*> not in" }
possible:
  - log: does not have known
  - words: [custom label|user-defined label|own label, nodeSelector|node selector|affinity, pending|not schedule|not provision|not scale up]
  - all:
      - words:
          - nodeSelector|node selector|node affinity|select on
          - custom label|custom node label|user-defined label|own label
      - words: [pending|not schedule|not provision|not scale up|no node provision]
      - not: { log: did not tolerate }
      - not: { words: [nodepool|provisioner, limit] }
  - log: incompatible requirements, label <*> does not have<*>
  - log: invalid nodeSelector <*> not in []
  - all:
      - about: [custom label|custom node label|user-defined label|own label, nodeSelector|node selector|affinity|nodeAffinity]
      - symptom: node-not-launched
      - not: { log: did not tolerate }
      - not: { words: [nodepool|provisioner, limit] }
unless:
  - log: does not have known values<*>no instance type
  - log: no instance type<*>does not have known values
  - log: all available instance types exceed
cause: Karpenter launches a node for a custom label only from a NodePool that declares it. The label in the error comes from the pod's node selector or affinity, or from its volume.
fix: Add the label to the NodePool, under `spec.template.metadata.labels` or as a requirement with the operator `In` or `Exists`. That can replace the NodePool's nodes through drift. If the label is a typo or isn't needed, correct the pod.
ask: [nodepool, pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#user-defined-labels
  - https://github.com/aws/karpenter-provider-aws/issues/3075
  - https://github.com/aws/karpenter-provider-aws/issues/1225
examples:
  - expect: likely
    text: |
      Warning  FailedScheduling  12s  karpenter  Failed to schedule pod, incompatible with nodepool "general", daemonset overhead={"cpu":"150m","pods":"3"}, incompatible requirements, label "team" does not have known values
  - expect: none
    text: |
      Warning  FailedScheduling  12s  karpenter  Failed to schedule pod, incompatible requirements, label "team" does not have known values; all available instance types exceed limits for nodepool (NodePool=payments)
  - expect: possible
    title: Pods stay pending
    text: They have a node selector on a custom node label.
  - expect: possible
    text: |
      Could not schedule pod, incompatible with nodepool "web", incompatible requirements, label "team" does not have kn
  - expect: possible
    text: |
      Could not schedule pod, matched 0/1 provisioners, tried provisioner/web: invalid nodeSelector "team", [search] not in []
