title: The controller lists every event in the cluster when it starts
kind: bug
possible:
  - all:
      - version: { karpenter-aws: ">=1.1.0 <1.1.3 || 1.2.0" }
      - any:
          - log: failed to list *v1.Event
          - log: "failed to wait for<*>caches to sync<*>v1.Event"
          - words: ["api server|apiserver|etcd|control plane", "load|overload|latency|memory|cpu", "events"]
  - all:
      - version: { karpenter-aws: ">=1.1.0 <1.1.3 || 1.2.0" }
      - about: ["api server|apiserver|etcd|control plane", "load|overload|latency|pressure|memory|cpu", "upgrade|update|since|after"]
unless:
  - log: events is forbidden
affected: { karpenter-aws: ">=1.1.0" }
fixed: { karpenter-aws: ["1.1.3", "1.2.1", "1.3.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7665
cause: >-
  A controller that counted node events had to cache all events first. In a cluster with many, that puts heavy load on
  the API server.
fix: >-
  The fixed releases drop that controller.
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7664
  - https://github.com/aws/karpenter-provider-aws/pull/7663
examples:
  - expect: possible
    text: |
      Karpenter version: 1.1.1

      Each time Karpenter starts, it lists all events and the API server's memory shoots up.
  - expect: none
    text: |
      Karpenter version: 1.1.1

      Which events does Karpenter write to a node?
