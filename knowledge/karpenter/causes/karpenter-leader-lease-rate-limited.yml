title: The controller loses its lease to its own rate limit
kind: bug
likely:
  - regex: '(update lock|retrieving resource lock).*client rate limiter Wait returned an error: rate: Wait'
possible:
  - all:
      - log: leader election lost
      - words: ["scale up|scale-up|scale out|thousands of|high churn|large cluster"]
      - version: { karpenter: "<1.4.0" }
fixed: { karpenter-aws: [1.4.0], karpenter-azure: [1.4.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2100
cause: Lease renewals shared one client-side rate limit with all other requests. In a large scale-up they waited too long, and the controller exited.
workaround: Raise `KUBE_CLIENT_QPS` and `KUBE_CLIENT_BURST`, which puts more load on the API server.
fix: Fixed releases renew the lease through a client of its own.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2100
examples:
  - expect: likely
    text: '{"level":"ERROR","message":"Failed to update lock optimistically: client rate limiter Wait returned an error: rate: Wait(n=1) would exceed context deadline, falling back to slow path"}'
  - expect: none
    text: '{"level":"ERROR","message":"error retrieving resource lock karpenter/karpenter-leader-election: context deadline exceeded"}'
