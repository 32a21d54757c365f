title: No device plugin advertises the resource that the node was launched for
kind: misconfiguration
topic: "install device plugin|deploy device plugin"
likely:
  - log: Resource "<*>" was requested but not registered
  - log: Expected resource "<*>" didn't register on the node
possible:
  - all:
      - words: ["gpu|neuron", "node|nodeclaim", "not initialize|uninitialized|not get initialized|stuck in unknown|stay unknown"]
      - not: { words: [not join|not register] }
  - all:
      - log: Insufficient nvidia.com/gpu
      - words: ["gpu node|gpu instance|node", "launch|provision|create|join|ready", "but|however|yet", "pending|not schedule"]
      - not: { log: no instance type }
  - all:
      - about: [gpu node|gpu instance|gpu vm|gpu nodeclaim|nvidia.com/gpu, no gpu|not advertise|not expose|not allocatable|missing from allocatable|not in allocatable|gpu not detect|gpu not available|gpu not show|zero gpu|0 gpu]
      - not: { words: [not join|not register|driver] }
      - not: { log: no instance type }
unless:
  - regex: 'Resource \W*(cpu|memory|pods|ephemeral-storage)\W* was requested but not registered'
  - regex: 'Expected resource \W*(cpu|memory|pods|ephemeral-storage)\W* didn'
cause: The node was launched for an extended resource, such as `nvidia.com/gpu`, that never appeared in its allocatable resources. The pod can't start, and Karpenter doesn't consolidate a node that isn't initialized.
fix: Install the device plugin for that resource, and check that its DaemonSet tolerates the node's taints and that the image has the drivers. For `vpc.amazonaws.com/pod-eni`, set `ENABLE_POD_ENI=true` in the VPC CNI.
sources:
  - https://karpenter.sh/docs/troubleshooting/#expected-resources-are-registered
  - https://karpenter.sh/docs/concepts/scheduling/#acceleratorsgpu-resources
examples:
  - expect: likely
    text: '    Message: Resource "nvidia.com/gpu" was requested but not registered'
  - expect: none
    text: "Warning  FailedScheduling  5s  default-scheduler  0/4 nodes are available: 4 Insufficient nvidia.com/gpu."
  - expect: possible
    title: GPU node comes up with no GPU
    text: It's Ready, but its capacity lists only CPU and memory.
