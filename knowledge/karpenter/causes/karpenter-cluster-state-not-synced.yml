title: A NodeClaim that hasn't launched holds up all provisioning and disruption
kind: by-design
fallback: true
possible:
  - log: cluster is waiting on sync for extended duration
  - all:
      - any:
          - log: waiting on cluster sync
          - words: [karpenter_cluster_state_synced, "zero|false|drop|stay|stuck"]
      - any:
          - symptom: [node-not-launched, node-not-removed]
          - words: ["stuck|forever|indefinitely|loop|hang|until restart"]
  - about: [cluster state not sync|cluster state unsynced|cluster state out of sync|waiting on cluster sync|waiting for cluster sync|cluster sync stuck|cluster not synced]
unless:
  - log: failed launching nodeclaim
  - log: launching nodeclaim, <*>
cause: Karpenter decides nothing while any NodeClaim lacks a provider ID, or, after a start, while a node is missing from its own view of the cluster.
fix: |-
  Run `kubectl get nodeclaims -o wide`.
  - If one has no ID, its `Launched` condition says why. Mend that, or delete it.
  - If all have one, restart the controller. Up to 1.14 it can keep waiting for a NodeClaim that was deleted right after its creation; the fix is on `main`.
  - If it starts right after a restart, look for a running pod whose PersistentVolume is gone.
ask: [nodeclaim, controller-log]
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3190
  - https://github.com/kubernetes-sigs/karpenter/issues/3169
  - https://github.com/aws/karpenter-provider-aws/issues/6643
examples:
  - expect: possible
    text: '{"level":"ERROR","message":"cluster is waiting on sync for extended duration","duration":"12m0s","error":"waiting on cluster sync"}'
  - expect: none
    text: |
      The node has the wrong tags.
      {"level":"DEBUG","message":"waiting on cluster sync"}
  - expect: possible
    title: Cluster state is not synced since this morning
    text: Nothing else is in the log.
