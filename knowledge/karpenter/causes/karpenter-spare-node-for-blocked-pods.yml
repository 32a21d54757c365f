title: Karpenter holds a spare node for pods that can't be evicted
kind: bug
possible:
  - all:
      - log: nominated for a pending pod
      - words: ["node|nodeclaim|instance|vm", empty|idle|unused|underutilized, "not consolidate|not scale down|not scale in|not downscale|not deprovision|not get consolidated|not get removed|not get deleted|not get replaced|not remove|not delete|not terminate|not replace|no consolidation|stuck"]
      - any:
          - log: do-not-disrupt
          - words: [pdb|pod disruption budget|no pending pod]
  - all:
      - words: ["expired|expireAfter|expiration|draining|terminating", "karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not|pdb|pod disruption budget|poddisruptionbudget"]
      - words: ["replacement node|new node|extra node|spare node|replacement nodeclaim", "empty|idle|unused|no pod", "stay|remain|sit|not remove|not consolidate|not delete|keep"]
  - all:
      - about: [empty node|idle node|unused node|replacement node|nominated, do-not-disrupt annotation|karpenter.sh/do-not-disrupt|with do-not-disrupt|do-not-disrupt pod|pdb|pdbs|pod disruption budget|poddisruptionbudget, expireAfter|node expiration|node expiry|expired node|expired nodeclaim|node expire|nodeclaim expire|expiring node|forceful expiration|expired|draining|terminating|terminationGracePeriod, empty|idle|unused|nominated]
      - version: { karpenter: ">=1.0.0 <1.4.0" }
fixed: { karpenter-aws: [1.0.10, 1.1.6, 1.2.4, 1.3.4, 1.4.0], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2033
cause: While a node drains, Karpenter reserved room elsewhere for all its pods, even those held by `do-not-disrupt` or a PDB. The node with that room stayed nominated, and so couldn't be removed, for as long as the drain was blocked.
workaround: Find the node that is being deleted, often an expired one, and let it finish by removing the annotation or loosening the PDB. That evicts those pods.
fix: The draining node itself still waits for its pods, unless it has a `terminationGracePeriod`.
ask: [karpenter-version, node-description]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/7521
examples:
  - expect: possible
    text: |
      An empty node is never removed. Another node has expired and runs a job with a PDB.
      ```
      Normal  DisruptionBlocked  1m (x300 over 10h)  karpenter  Cannot disrupt Node: state node is nominated for a pending pod
      ```
  - expect: none
    text: |
      The node took two minutes to start.
      ```
      Normal  DisruptionBlocked  1m  karpenter  Cannot disrupt Node: state node is nominated for a pending pod
      ```
