title: The pod requests a resource that Karpenter knows on no instance type
kind: by-design
topic: "create nodeoverlay|create node overlay"
likely:
  - regex: 'no instance type.*(hugepages-\d|smarter-devices/|devices\.kubevirt\.io/|squat\.ai/|nvidia\.com/(mig-|gpumem|gpu\.shared))'
possible:
  - all:
      - words: ["hugepages|huge pages|extended resource|custom resource request|smarter-devices|nvidia.com/mig"]
      - symptom: node-not-launched
  - words: ["time slicing|time-slicing|timeslicing|mig", gpu, "one node per pod|node for each pod|too many node|more node than|not aware|not account"]
  - all:
      - about: [hugepages|huge pages|smarter-devices|/dev/fuse|/dev/kvm|extended resource, request|resource, support|aware|recognize|recognise|know|pending|not provision|not launch|not scale]
      - not: { words: [nodeoverlay|node overlay|overlay] }
  - all:
      - about: [time slicing|timeslicing|gpu sharing|shared gpu|mig, gpu]
      - symptom: [wrong-node-launched, node-not-launched]
unless:
  - log: "kind: NodeOverlay"
  - log: was requested but not registered
overrides: [karpenter-pod-fits-no-instance-type]
cause: Karpenter plans with the resources that the provider lists for an instance type. It doesn't know of huge pages, or of what a device plugin will add once the node runs.
fix: From 1.7, declare the resource under `spec.capacity` of a NodeOverlay, which needs the alpha `nodeOverlay` feature gate. The node must still provide it by itself. An overlay can't change a well-known resource's count.
ask: [pod-spec]
sources:
  - https://karpenter.sh/docs/concepts/nodeoverlays/#speccapacity
  - https://github.com/kubernetes-sigs/karpenter/issues/751
examples:
  - expect: likely
    text: 'could not schedule pod, no instance type has enough resources, requirements=kubernetes.io/arch In [amd64], resources={"cpu":"1","hugepages-2Mi":"1Gi"}'
  - expect: none
    text: 'could not schedule pod, no instance type has enough resources, requirements=kubernetes.io/arch In [amd64], resources={"cpu":"400"}'
  - expect: possible
    title: Are hugepages supported?
    text: Our database requests 2Gi of them, and the node's user data sets them up.
