title: The controller exits when it can't renew its lease in time
kind: environment
fallback: true
possible:
  - all:
      - any:
          - log: leader election lost
          - log: failed to renew lease <*>karpenter-leader-election
      - regex: 'karpenter-leader-election.*(deadline exceeded|Client.Timeout|connection lost|handshake timeout|i/o timeout|connection refused|timed out)'
  - all:
      - about: [leader election lost|lose leader election|lost leader election|lose leadership|lost leadership|not renew lease, restart|crash|exit|panic]
      - not: { regex: client rate limiter|forbidden|Unauthorized }
cause: The leader has about 10 seconds to renew its lease with the API server. If it can't, it exits on purpose, and the other replica takes over.
fix: An occasional restart, as during a control plane update, does no harm. If it recurs, check whether the controller is short of CPU or memory, and then the API server's latency and the network path to it.
ask: [helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8843
  - https://github.com/aws/karpenter-provider-aws/issues/3586
examples:
  - expect: possible
    text: |
      {"level":"INFO","message":"failed to renew lease karpenter/karpenter-leader-election: context deadline exceeded"}
      panic: leader election lost
  - expect: none
    text: '{"level":"INFO","message":"attempting to acquire leader lease karpenter/karpenter-leader-election..."}'
  - expect: possible
    title: Leader election lost a few times a week
    text: The pod restarts, and then all is well again.
