title: Karpenter launches no Windows nodes on AKS
kind: by-design
possible:
  - regex: 'kubernetes\.io/os In \[windows\]'
  - regex: 'imageFamily: Unsupported value: \W*Windows'
  - all:
      - symptom: node-not-launched
      - field: { "spec.template.spec.requirements[kubernetes.io/os].values": windows }
  - words: [windows node|windows pod|windows workload|windows container|windows nodepool, not launch|not provision|not create|not scale|not schedule|pending|no node]
  - words: [karpenter|nap|node auto provisioning, support windows|windows support|windows supported]
  - about: ["windows node|windows pod|windows workload|windows container|windows nodepool|windows server|windows2022|windows2019|windows image|windows vm"]
affected: { karpenter-azure: "<=1.14.2" }
cause: >-
  Up to 1.14.2 the provider has only Linux images, so no VM size matches a pod or a NodePool that asks for Windows.
fix: >-
  Run Windows pods on an ordinary AKS node pool.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
examples:
  - expect: possible
    text: No node is launched for our Windows pods.
  - expect: none
    text: No node is launched outside our maintenance windows.
  - expect: none
    text: Our Linux pods stay pending. We also have a Windows node pool.
  - expect: possible
    title: "Windows Server 2022 with NAP?"
    text: "Half of our services are .NET Framework."
  - expect: none
    title: "Maintenance windows and NAP"
    text: "Is the schedule read in UTC?"
