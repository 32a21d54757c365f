title: Nodes move to each new AKS node image, which can't be pinned
kind: by-design
possible:
  - all:
      - any: [{ log: ImageDrift }, { log: ImageVersionDrift }]
      - any: [{ symptom: [node-replaced, pods-disrupted] }, { words: [maintenance window] }]
  - words: [node|nodeclaim|drift, replace|drift|upgrade|disrupt|recreate, outside maintenance window|outside of maintenance window|outside our maintenance window|ignore maintenance window|not respect maintenance window]
  - log: unknown field "spec.imageVersion"
  - about: ["node image|image version|os image|imageVersion|image upgrade|image update", "pin|freeze|lock|specific version|roll back|rollback|opt out|disable|maintenance window|upgrade channel"]
  - all:
      - symptom: node-replaced
      - about: ["node image|image upgrade|image update|new image|os image"]
      - not: { symptom: node-never-joins }
overrides: [karpenter-drift-replaces-nodes]
affected: { karpenter-azure: ">=0.6.0 <=1.14.2" }
cause: >-
  Karpenter adopts the newest image and replaces older nodes through drift; from 0.6.0 to 1.14.2 no field pins it. A
  maintenance window decides only when the image is adopted, not when nodes are replaced, and a Kubernetes upgrade doesn't
  wait for it.
fix: >-
  Confine the replacements with a NodePool budget that has `reasons: [Drifted]`, `nodes: "0"` and a schedule, which also
  delays security updates. With Node Auto Provisioning, also define an `aksManagedNodeOSUpgradeSchedule` window.
ask: [nodepool]
sources:
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning-upgrade-image
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/controllers/nodeclass/status/images.go
examples:
  - expect: possible
    text: Our nodes are replaced outside the maintenance window.
  - expect: none
    text: Our nodes are replaced inside the maintenance window, but the new ones start slowly.
  - expect: possible
    title: "Can the node image be held back?"
    text: "We would like to pin it until we have tested the new one."
  - expect: none
    title: "Node image lacks a kernel module"
    text: "We need wireguard."
