title: Node Repair stops when more than a fifth of the nodes are unhealthy
kind: by-design
likely:
  - regex: 'more th[ae]n \d+% nodes are unhealthy in the (nodepool|cluster)'
possible:
  - log: NodeRepairBlocked
  - about: [node repair|NodeRepair|auto repair|autorepair, "20%|20 percent|threshold|small nodepool|most node|half of node|all node unhealthy|all node notready", not repair|not replace|not trigger|not work|block|nothing]
cause: So many unhealthy nodes suggest a common cause that new nodes would share, so Karpenter repairs none. A small NodePool gets there with two nodes.
fix: Look for that cause first. Then delete unhealthy NodeClaims by hand, which terminates their instances, until the share is below 20%.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#node-auto-repair
examples:
  - expect: likely
    text: "Warning  NodeRepairBlocked  2m  karpenter  more than 20% nodes are unhealthy in the nodepool"
  - expect: none
    text: '{"level":"INFO","message":"deleting unhealthy node"}'
  - expect: possible
    title: Node Repair during a zone outage
    text: Half of the nodes went NotReady. They were not replaced.
