title: Pods with the same hostPort get only one new node at a time
kind: bug
possible:
  - all:
      - any:
          - log: checking host port usage
          - words: [hostPort|host port|hostNetwork]
      - words: ["one at time|one by one|one node at time|single nodeclaim|only one node|only one nodeclaim|sequentially|serially|slow"]
      - words: ["node|nodeclaim", "launch|provision|create|scale"]
  - all:
      - about: [hostPort|host port|hostNetwork, one at time|one by one|one node at time|single nodeclaim|only one node|only one nodeclaim|sequentially|serially|slow]
      - version: { karpenter: ">=1.4.0 <1.13.0" }
overrides: [karpenter-host-port-taken-by-daemonset]
affected: { karpenter-aws: ">=1.4.0", karpenter-azure: ">=1.4.0" }
fixed: { karpenter-aws: [1.13.0], karpenter-azure: [1.13.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/3022
cause: All nodes planned in one round shared a single record of used host ports, so the second pod seemed to conflict even on a node of its own.
fix: Fixed releases launch these nodes together.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/3022
examples:
  - expect: possible
    text: For 20 replicas with a hostPort, Karpenter launches the nodes one by one.
  - expect: none
    text: Can the controller's metrics use a hostPort?
