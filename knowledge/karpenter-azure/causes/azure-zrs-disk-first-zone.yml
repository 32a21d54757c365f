title: Karpenter ties a pod with a zone-redundant disk to the first zone
kind: bug
possible:
  - all:
      - any:
          - words: [zrs|zone-redundant|zone redundant|Premium_ZRS|StandardSSD_ZRS]
          - field: { kind: StorageClass, parameters.skuName: "<*>_ZRS" }
      - any:
          - words: [node|nodeclaim|pod|workload, first zone|zone 1|one zone|single zone]
          - words: [pod, zone, pending|not schedule]
          - all: [{ symptom: node-not-launched }, { log: "topology.disk.csi.azure.com/zone In [<*>-1]" }]
  - all:
      - about: ["zrs|zone-redundant|Premium_ZRS|StandardSSD_ZRS", "zone|pending|schedule"]
      - not: { regex: 'FailedAttachVolume|Multi-Attach' }
fixed: { karpenter-azure: ["1.12.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1318
cause: >-
  A ZRS disk's volume lists each zone as a separate alternative, and Karpenter read only the first. It launched nodes only
  there, and none if the pod or the NodePool ruled that zone out.
workaround: Let the pod and its NodePool use the first zone in the volume's `nodeAffinity`, or run it on an ordinary AKS node pool.
fix: After upgrading, leave the volumes as they are and restore the zones that you want for the pod.
ask: [pod-events, karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1317
  - https://github.com/kubernetes-sigs/karpenter/issues/2742
examples:
  - expect: possible
    text: Our database uses a ZRS disk, yet its replacement node always comes up in the first zone.
  - expect: none
    text: Our database uses a ZRS disk, and attaching it to a new node takes three minutes.
  - expect: possible
    title: "ZRS disks and node placement"
    text: "Every replacement node lands in the same zone."
