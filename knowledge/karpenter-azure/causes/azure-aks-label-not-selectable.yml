title: Karpenter can't tell that a new node would have that AKS label
kind: by-design
likely:
  - regex: 'label \W*kubernetes\.azure\.com/[\w-]+\W* does not have known values'
possible:
  - all:
      - symptom: node-not-launched
      - regex: 'label \W*agentpool\W* does not have known values|key kubernetes\.azure\.com/cluster,'
  - all:
      - symptom: node-not-launched
      - about: ["kubernetes.azure.com/scalesetpriority|kubernetes.azure.com/mode|kubernetes.azure.com/os-sku|kubernetes.azure.com/agentpool|scalesetpriority|agentpool label|agentpool selector"]
  - all:
      - version: { karpenter-azure: "<1.7.0" }
      - about: ["scalesetpriority", "label|selector|nodeSelector|affinity"]
overrides: [karpenter-custom-label-unknown]
cause: >-
  Karpenter launches a node for a pod only if it can foresee the labels that the pod selects. Under `kubernetes.azure.com/`
  it knows `sku-cpu` and `sku-memory` from 1.6.5, `cluster` from 1.6.6, `mode` from 1.6.7, `scalesetpriority` and `os-sku`
  from 1.7.0, `fips_enabled` from 1.10.0 and `priority` from 1.12.0.
fix: >-
  Select on `karpenter.sh/nodepool` instead of an agent pool's name, on `karpenter.sh/capacity-type` for spot, or on a label
  of your own in the NodePool's template. For `ebpf-dataplane`, put the label in that template.
ask: [pod-spec]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1273
  - https://github.com/Azure/karpenter-provider-azure/pull/1271
  - https://github.com/Azure/karpenter-provider-azure/pull/1284
  - https://github.com/Azure/karpenter-provider-azure/pull/1365
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/apis/v1beta1/labels.go
examples:
  - expect: likely
    text: |
      Failed to schedule pod, incompatible requirements, label "kubernetes.azure.com/agentpool" does not have known values
  - expect: none
    text: |
      Failed to schedule pod, incompatible requirements, label "example.com/team" does not have known values
  - expect: possible
    title: "nodeSelector with kubernetes.azure.com/scalesetpriority"
    text: "These pods stay pending, and no NodeClaim appears."
