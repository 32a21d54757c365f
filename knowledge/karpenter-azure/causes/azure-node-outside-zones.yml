title: Karpenter may launch a VM outside the availability zones
kind: by-design
topic: "set placement-scope"
possible:
  - words: [node|vm|nodeclaim, launch|provision|create|come up|land|label, zone 0|without zone|no availability zone|without availability zone, unexpected|unexpectedly|instead of|although|even though|why|suddenly|since]
  - all:
      - log: "unsatisfiable topology constraint<*>topology.kubernetes.io/zone"
      - regex: 'counts ?= ?([^=]*[ ,\[{])?0: ?0\b'
  - all:
      - version: { karpenter-azure: ">=1.12.0" }
      - about: ["zone 0|zone=0|regional vm|non-zonal node|non-zonal vm", "unexpected|instead of|although|even though|why|suddenly|since|spread|skew"]
affected: { karpenter-azure: ">=1.12.0" }
cause: >-
  From 1.12.0, every size is also offered as a regional VM, whose zone label is `0`. Karpenter prefers a zone at the same
  price, but falls back to `0`, which can also count as a zone in a topology spread.
fix: >-
  Add the requirement `{key: karpenter.azure.com/placement-scope, operator: In, values: [zonal]}` to the NodePools, or list
  your zones there. Nodes in zone `0` are then replaced through drift.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/designs/0009-regional-vm-provisioning.md
  - https://github.com/Azure/karpenter-provider-azure/pull/1659
examples:
  - expect: possible
    text: Since the upgrade, some nodes are launched in zone 0.
  - expect: none
    text: Since the upgrade, most nodes are launched in zone 2.
