title: Only the first topology term of a StorageClass or volume is used
kind: bug
possible:
  - words: ["pv|persistent volume|persistentvolume|volume", "nodeSelectorTerms|node affinity|nodeAffinity", "only first|first term|first zone|first entry"]
  - all:
      - regex: 'allowedTopologies'
      - symptom: [node-not-launched, wrong-node-launched]
      - words: ["storageclass|storage class|pvc|volume", "multiple zone|several zone|multiple term|other zone|second zone|first zone"]
  - about: [allowedTopologies|allowed topologies, first|only one zone|same zone|single zone|ignore]
fixed: { karpenter-aws: [1.12.2, 1.13.0], karpenter-azure: [1.12.1] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2743
cause: The terms of `allowedTopologies`, and of a volume's node affinity, are alternatives, but Karpenter read only the first. Nodes went to that term's zone, and pods stayed pending if it wasn't possible.
workaround: In the StorageClass, list all zones as values of a single term.
fix: Fixed releases try each term.
ask: [scheduling-error]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2743
examples:
  - expect: possible
    text: Our StorageClass has three allowedTopologies, but nodes always come up in the first zone.
  - expect: none
    text: Is allowedTopologies needed with the EBS driver?
