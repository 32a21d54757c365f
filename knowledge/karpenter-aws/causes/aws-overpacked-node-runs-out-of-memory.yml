title: Pods that use more than they request overload tightly packed nodes
kind: misconfiguration
possible:
  - all:
      - any:
          - log: Kubelet stopped posting node status
          - words: ["node|kubelet", "NotReady|unresponsive|freeze|unreachable"]
      - any:
          - log: System OOM encountered
          - words: ["node|instance", "out of memory|run out of memory|memory exhaustion|memory exhausted|high memory usage|memory pressure|100% memory"]
      - not: { words: ["node repair|auto repair|nodeRepair|not replace|not terminate|not remove|not delete"] }
  - words: ["too many pods|overpack|over-pack|overcommit|over-commit", "one node|single node|same node|small node|small instance", "oom|oomkilled|throttle|out of memory|evict"]
  - words: ["node|instance", "become not ready|become NotReady|go NotReady|become unresponsive", "run out of|overloaded|starved"]
  - all:
      - about: ["NotReady|not ready|unresponsive|unreachable|freeze|hang", "node|kubelet", "under load|heavy load|high load|memory spike|oom killer|no requests|without requests"]
      - not: { symptom: node-never-joins }
      - not: { words: ["node repair|auto repair|nodeRepair|not replace|not terminate|not remove|not delete"] }
unless:
  - symptom: controller-resources
topic: "set resource requests|set memory requests|add LimitRange"
overrides: [karpenter-usage-not-considered]
cause: >-
  Karpenter sizes nodes by the pods' requests, and not by their limits or their real use. With low or missing
  requests, the pods can use up the memory until the kubelet stops responding.
fix: >-
  Set memory requests close to real use, with a LimitRange for defaults. More `systemReserved` and a higher
  `evictionHard` in the EC2NodeClass protect the kubelet, but replace the nodes through drift.
ask: [node-description]
sources:
  - https://karpenter.sh/docs/troubleshooting/#unspecified-resource-requests-cause-schedulingbin-pack-failures
examples:
  - expect: possible
    text: |
      Now and then a node turns NotReady. Just before, the node runs out of memory.
  - expect: none
    text: |
      A node turns NotReady right after it starts, with plenty of memory free.
