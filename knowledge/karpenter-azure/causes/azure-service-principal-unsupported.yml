title: Karpenter needs a cluster with a managed identity
kind: by-design
possible:
  - all:
      - words: [cluster use service principal|cluster with service principal|service principal cluster|service principal based|cluster created with service principal]
      - any: [{ symptom: [node-never-joins, node-not-launched, image-pull-fails, controller-crashes, install-fails] }, { words: [karpenter|nap, support|not enable] }]
  - about: ["service principal", "cluster|aks", "instead of managed identity|without managed identity|no managed identity|not managed identity|support"]
cause: >-
  Karpenter gives its nodes the cluster's kubelet identity, and a cluster that runs as a service principal has none. Such
  clusters are documented as unsupported.
fix: >-
  Move the cluster to a system-assigned or user-assigned managed identity first. The service principal's role assignments
  don't carry over, so grant them again.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
examples:
  - expect: possible
    text: Our cluster uses a service principal, and the new VMs never join.
  - expect: none
    text: Our pipeline signs in with a service principal. The new VMs never join.
