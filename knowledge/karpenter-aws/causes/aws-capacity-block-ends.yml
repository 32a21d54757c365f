title: Nodes in a capacity block are drained before the block ends
kind: by-design
possible:
  - log: initiating delete for capacity block expiration
  - about: ["capacity block", "drain|terminate|delete|evict", "before end|before it ends|early|before expiry|before expiration|minutes before"]
affected: { karpenter-aws: ">=1.6.0" }
cause: >-
  EC2 starts to terminate a block's instances 30 minutes before its end (60 for UltraServers), and Karpenter begins to
  drain them 10 minutes before that.
fix: >-
  Plan work to finish 40 or 70 minutes before the end, or extend the block.
sources:
  - https://karpenter.sh/docs/tasks/odcrs/#capacity-blocks
examples:
  - expect: possible
    text: |
      Karpenter version: 1.8.2

      Our capacity block's nodes were drained 40 minutes before the time that we had paid for.
  - expect: none
    text: |
      Karpenter version: 1.8.2

      Does a capacity block need its own NodePool?
