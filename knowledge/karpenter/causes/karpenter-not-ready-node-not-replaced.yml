title: Karpenter replaces a node that goes NotReady only with Node Repair
kind: by-design
topic: "enable node repair|enable NodeRepair|enable auto repair"
possible:
  - all:
      - words: ["notready|not ready|unhealthy|unreachable|unresponsive", "node|instance", "not replace|not remove|not terminate|not delete|not recycle|not clean|manually delete|manually terminate|delete manually"]
      - not: { words: [not join|not register|nodeclass|ec2nodeclass|node repair|NodeRepair] }
  - all:
      - log: Kubelet stopped posting node status
      - words: ["node|instance", "not replace|not remove|not terminate|not delete|stuck|manually"]
      - not: { words: [node repair|NodeRepair] }
  - all:
      - about: [notready|node not ready|unhealthy node|unreachable node|unresponsive node|dead node, not replace|not remove|not terminate|not clean|not recycle|by hand|manually delete|manually terminate|delete manually|for days|for hours]
      - not: { symptom: node-never-joins }
      - not: { words: [nodeclass|ec2nodeclass|cni|new node|node repair|NodeRepair|auto repair|autorepair] }
  - all:
      - about: [broken node|unhealthy node|notready node|node notready|unresponsive node|dead node|failed node|unreachable node, not delete|not replace|not remove|not terminate|not detect|not handle|not recover]
      - not: { symptom: node-never-joins }
      - not: { words: [node repair|NodeRepair|auto repair|autorepair] }
  - all:
      - about: [node repair|NodeRepair|auto repair|autorepair, not work|not trigger|not replace|not repair|no effect|nothing]
      - not: { log: NodeRepairBlocked }
      - not: { words: ["20%|20 percent|half of node|most node"] }
unless:
  - regex: 'nodeRepair\W{1,4}true'
cause: By default Karpenter doesn't watch the health of a node that has registered. Its pods get new nodes once Kubernetes evicts them, but the broken node can stay.
fix: From 1.1 on AWS, set `settings.featureGates.nodeRepair=true`. It terminates a node that stays unhealthy, after 30 minutes for `NotReady`, without regard to PDBs. To find why the node failed, read its kubelet's log; running out of memory is common.
ask: [node-description]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#node-auto-repair
examples:
  - expect: possible
    text: A node went NotReady yesterday and Karpenter never replaced it.
  - expect: none
    text: The EC2NodeClass is not ready, so the node is not replaced.
  - expect: possible
    title: NotReady node has been around since Friday
    text: Its kubelet ran out of memory. We have to get rid of such machines by hand.
