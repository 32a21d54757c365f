title: Karpenter finds no VM for a disk that is in no zone
kind: bug
likely:
  # The first line is routine, and stays in the log after the fix.
  - all:
      - log: "adding requirements derived from pod volumes<*>topology.disk.csi.azure.com/zone In []"
      - any:
          - log: could not schedule pod
          - log: no instance type satisfied
      - version: { karpenter-azure: "<1.14.0" }
possible:
  - all:
      - any:
          - log: "topology.disk.csi.azure.com/zone In []"
          - words: [pv|pvc|volume|disk, non-zonal|nonzonal|empty zone|without zone]
      - any: [{ symptom: node-not-launched }, { words: [pod|karpenter|nap, pending|not schedule|not scale|not provision] }]
  - all:
      - symptom: node-not-launched
      - words: ["pv|pvc|persistent volume|azure disk|statefulset"]
      - words: ["region without zones|region without availability zones|region no availability zones|non-zonal region|non-zonal cluster|cluster without zones|cluster without availability zones"]
unless:
  # A zone-redundant disk lists the empty zone after the real ones.
  - regex: 'topology\.disk\.csi\.azure\.com/zone in \[[a-z]'
fixed: { karpenter-azure: ["1.14.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1735
cause: >-
  The disk driver pins a disk outside the availability zones to the zone `""`, while such nodes are in zone `0`. Karpenter
  didn't treat the two as the same, so it launched nothing for the pod.
workaround: Run the pod on an ordinary AKS node pool that has no availability zones.
fix: The NodePool must also allow VMs outside the zones, so if it lists zones, add `"0"`.
ask: [controller-log, pod-events]
sources:
  - https://github.com/Azure/AKS/issues/5499
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/utils/zones/normalization.go
  - https://github.com/Azure/karpenter-provider-azure/issues/497
examples:
  - expect: likely
    text: |
      Karpenter version: 1.12.1

      {"level":"DEBUG","logger":"controller","message":"adding requirements derived from pod volumes, [{topology.disk.csi.azure.com/zone In []}]"}
      {"level":"ERROR","logger":"controller","message":"could not schedule pod"}
  - expect: possible
    text: The pod stays pending ever since its node went away. Its disk is non-zonal.
  - expect: none
    text: |
      Karpenter version: 1.12.1

      {"level":"DEBUG","logger":"controller","message":"adding requirements derived from pod volumes, [{topology.disk.csi.azure.com/zone In [uksouth-2]}]"}
      {"level":"ERROR","logger":"controller","message":"could not schedule pod"}
  - expect: possible
    title: "StatefulSet pods stay pending"
    text: "This is a region without availability zones. Stateless pods get nodes."
