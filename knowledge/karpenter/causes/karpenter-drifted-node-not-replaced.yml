title: Something holds the drifted nodes back
kind: by-design
fallback: true
possible:
  - all:
      - words: ["drifted|drift", "node|nodeclaim|instance|vm", "not replace|not rotate|not roll|not recycle|not terminate|not remove|not delete|not upgrade|stuck|too slow|very slow|slowly|take hours|take days"]
      - not: { words: ["not drift|not mark|not detect|not trigger|static nodepool|static capacity"] }
      - not: { symptom: [drain-hangs, controller-crashes] }
  - all:
      - about: [drifted node|drifted nodeclaim|node drifted|nodeclaim drifted|marked as drifted|marked drifted, not replace|not rotate|not disrupt|not remove|not terminate|nothing happen|for days|for hours|for weeks|still running|still there|linger]
      - not: { words: [not drift|not mark|not detect|static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
      - not: { symptom: [drain-hangs, controller-crashes, node-replaced] }
  - all:
      - about: [drift not work|drift not happen|drift stuck|drift blocked|drift stall|drift slow|drift not replace|drift not progress]
      - not: { words: [not drift|not detect|not mark|static nodepool|static node pool|static capacity|StaticCapacity|static pool] }
      - not: { symptom: [drain-hangs, controller-crashes, node-replaced] }
unless:
  # The reporter has the events.
  - log: prevents pod evictions
  - log: due to blocking budget
  - log: not all pods would schedule
cause: Being marked as drifted only makes a node a candidate. Karpenter replaces it when the budget allows, its pods may be evicted, and a replacement has become ready.
fix: |-
  The `DisruptionBlocked` events of the node and the NodePool give the reason. The usual ones are:
  - a budget, 10% by default, used up by nodes that are draining or not ready;
  - a PodDisruptionBudget or a `karpenter.sh/do-not-disrupt` annotation;
  - no room for the replacement under the NodePool's `limits`;
  - replacements that fail to launch or initialize.
ask: [node-events, nodepool]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#disruption-controller
examples:
  - expect: possible
    text: Our drifted nodes are not replaced, three days after the AMI change.
  - expect: none
    text: I changed the subnet, but drift is not detected and the nodes are not replaced.
  - expect: possible
    title: Nodes marked as Drifted since Monday
    text: We changed the image in the node class, and nothing happens.
