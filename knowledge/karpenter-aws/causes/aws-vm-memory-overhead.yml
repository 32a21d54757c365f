title: Karpenter's memory estimate is lower than the instance really has
kind: misconfiguration
likely:
  # The same error is right when the request is simply too large.
  - all:
      - any:
          - log: no instance type has enough resources
          - log: no instance type satisfied resources
      - any:
          - words: [vmMemoryOverheadPercent|VM_MEMORY_OVERHEAD_PERCENT|memory overhead]
          - words: [memory|ram, allocatable, actual|real|higher|more than|less than]
          - all:
              - words: [memory|ram]
              - any:
                  - words: [same instance type|same instance|same node type, cluster autoscaler|cluster-autoscaler|cas|node group|nodegroup]
                  - words: [instance|node, should fit|enough memory]
possible:
  - all:
      - any:
          - log: no instance type has enough resources
          - log: no instance type satisfied resources
      - words: [same instance type|same instance|same node type|fit, cluster autoscaler|cluster-autoscaler|cas|node group|nodegroup]
  - words: [karpenter|nodeclaim|scheduling, memory, allocatable|capacity|available, underestimate|less than actual|lower than actual|less than real|lower than real]
  - all:
      - any:
          - log: no instance type has enough resources
          - log: no instance type satisfied resources
          - words: [not create nodeclaim|not start node|not launch node|not provision node|not schedule]
      - words: [memory|ram, request, less than|lower than|below|within, instance|node]
  - all:
      - words: [not fit, instance type, should fit]
      - words: [memory|ram]
  - all:
      - words:
          - memory
          - karpenter calculate|karpenter estimate|karpenter think|karpenter assume|karpenter report|according to karpenter|karpenter documentation
          - less|lower|smaller|only
          - allocatable|capacity|reality
      - not: { words: [overestimate|too small|not enough allocatable] }
  - words:
      - available memory|allocatable memory
      - less|lower|smaller
      - karpenter
      - cluster autoscaler|node group|nodegroup
  - all:
      - words: [same instance type|same instance size, cluster autoscaler|node group|nodegroup, fit|run|schedule]
      - words: [memory|ram]
      - words: [karpenter, not fit|larger instance|bigger instance|not enough memory]
  - words: ["nodeclaim", "memory", "node", "less than|lower than|smaller than", "allocatable|capacity"]
  - all:
      - about: ["vmMemoryOverheadPercent|VM_MEMORY_OVERHEAD_PERCENT|vm memory overhead"]
      - not: { words: ["overestimate|too small|too low"] }
  - words: ["vmMemoryOverheadPercent|VM_MEMORY_OVERHEAD_PERCENT", "too high|too large|over provision|overprovision|underestimate|not fit|not schedule"]
  - all:
      - about: ["nodeclaim|allocatable|available memory|instance memory", "memory|ram", "less resource|less memory|lower memory|less than actual|lower than actual|underestimate|underreport"]
      - not: { words: ["overestimate|too small"] }
  - all:
      - regex: 'no instance type (has enough|satisfied|which had enough) resources'
      - about: ["memory|ram"]
      - regex: 'no instance type[^;]*memory"?: ?"?(\d{3,4}Gi|\d{6,7}Mi)'
      - regex: 'instance-type In \[\S+\]'
unless:
  # No type of the family has such a GPU, whatever its memory.
  - regex: 'nvidia\.com/gpu.*instance-family In \[g4ad\]'
cause: >-
  Until it has seen a node of a type, Karpenter assumes that 7.5% of its memory is lost to the VM, on top of the
  kubelet's reservations. Large instances lose far less than that, so a pod that asks for nearly all the memory seems
  not to fit.
fix: >-
  Ask for a little less memory, or allow the next size up. You can also lower `settings.vmMemoryOverheadPercent`
  (default `0.075`) in small steps; it applies to every type, and too low a value launches nodes on which the pod
  doesn't fit.
ask: [pod-spec, nodepool]
sources:
  - https://karpenter.sh/docs/troubleshooting/#karpenter-incorrectly-computes-available-resources-for-a-node
  - https://github.com/aws/karpenter-provider-aws/issues/5676
  - https://github.com/aws/karpenter-provider-aws/issues/1306
examples:
  - expect: likely
    text: |
      A real r6i.8xlarge has more allocatable memory than this pod asks for, yet I get:
      Warning  FailedScheduling  9s  karpenter  Failed to schedule pod, incompatible with nodepool "big", no instance type satisfied resources {"cpu":"8","memory":"240Gi","pods":"5"} and requirements node.kubernetes.io/instance-type In [r6i.8xlarge] (no instance type has enough resources)
  - expect: none
    text: |
      Warning  FailedScheduling  9s  karpenter  Failed to schedule pod, incompatible with nodepool "web", no instance type satisfied resources {"cpu":"500","pods":"5"} and requirements karpenter.sh/nodepool In [web] (no instance type has enough resources)
  - expect: possible
    text: Karpenter thinks that the type has only 112 GiB of memory, while the real node has 121 GiB allocatable.
  - expect: possible
    text: The allocatable memory is lower with Karpenter than in our node group.
  - expect: possible
    text: |
      The pod asks for 59 GiB of memory and ran on the same instance type under Cluster Autoscaler. Karpenter picks a larger instance.
  - expect: possible
    title: "NodeClaim status on r6i.32xlarge"
    text: "It lists less memory than the node turns out to have."
