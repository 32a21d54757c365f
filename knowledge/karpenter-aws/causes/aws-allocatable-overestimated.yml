title: The node has less allocatable room than Karpenter expected
kind: misconfiguration
possible:
  - regex: 'expected \S+ of resource (memory|ephemeral-storage|cpu), but found'
  - words: ["nodeclaim", "allocatable", "node", "higher than|more than|larger than|greater than"]
  - all:
      - words: ["launch|provision|create", "node|instance", "too small|not fit|not enough memory|insufficient memory"]
      - words: ["loop|over and over|again and again|repeatedly|keep launching|keep creating|keep provisioning|endless"]
      - any: [{ log: Insufficient memory }, { words: ["memory"] }]
  - words: ["kubeReserved|systemReserved|kube-reserved|system-reserved", "userdata|user data|custom ami", "not account|not consider|not know|mismatch|ignore|too small"]
  - about: ["overestimate|over-estimate|overstate", "memory|allocatable|capacity"]
  - about: ["allocatable|available memory|memory calculation|memory estimate", "node too small|instance too small|too small node|undersized|node that not enough memory|without enough allocatable|without enough memory|not fit on new node|not fit on node"]
topic: "set vmMemoryOverheadPercent|set VM_MEMORY_OVERHEAD_PERCENT"
overrides: [karpenter-node-smaller-than-expected, karpenter-launch-loop-pod-never-fits]
cause: >-
  Karpenter estimates from `spec.kubelet`, the AMI family's defaults and `vmMemoryOverheadPercent`. It doesn't see
  reservations made in `userData` or a custom image, so a pod that fits on paper can get one too small node after
  another.
fix: >-
  Compare `status.allocatable` of the NodeClaim and the node. Repeat your `kubeReserved`, `systemReserved` and
  `evictionHard` in the EC2NodeClass's `spec.kubelet`, which replaces its nodes through drift, and undo any lowering
  of `settings.vmMemoryOverheadPercent`.
ask: [ec2nodeclass, nodeclaim]
sources:
  - https://karpenter.sh/docs/troubleshooting/#karpenter-incorrectly-computes-available-resources-for-a-node
  - https://karpenter.sh/docs/concepts/nodeclasses/#reserved-resources
examples:
  - expect: possible
    text: |
      Warning  FailedConsistencyCheck  karpenter  expected 15155Mi of resource memory, but found 12100Mi (79.8% of expected)
  - expect: none
    text: |
      The node has more allocatable memory than I thought.
  - expect: possible
    title: "Memory estimate is off for c6g.medium"
    text: "The new node is too small for the pod that it was launched for, and the pod stays pending."
