title: Nodes download a Kubernetes archive that AKS hasn't published
kind: bug
likely:
  - all:
      - regex: 'kubernetes/v1\.(3[4-9]|[4-9]\d)\.\d+/binaries/kubernetes-node-linux'
      - log: "404"
possible:
  - all:
      - symptom: node-never-joins
      - log: packages.aks.azure.com
      - log: "The requested URL returned error: 404"
  - all:
      - symptom: node-never-joins
      - version: { kubernetes: ">=1.34", karpenter-azure: ">=1.10.0 <1.13.1" }
      - words: [after|since, cluster upgrade|aks upgrade|patch upgrade|kubernetes upgrade|upgrade cluster|upgrade aks|upgrade kubernetes]
  - all:
      - symptom: node-never-joins
      - version: { karpenter-azure: "<1.13.1" }
      - words: ["kubelet|kubernetes-node", "download|binary|tarball|archive", "404|not found|missing"]
unless:
  - managed: true
  - version: { kubernetes: "<1.34" }
fixed: { karpenter-azure: ["1.13.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1762
cause: >-
  From Kubernetes 1.34, the kubelet comes from another place. Self-hosted Karpenter still named the old archive, which some
  patch releases lack, so the setup retries a 404 and the kubelet never starts.
workaround: >-
  Run the pending pods on an ordinary AKS node pool.
fix: >-
  After upgrading, delete the NodeClaims that never registered, which deletes their VMs.
ask: [provision-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1760
examples:
  - expect: possible
    text: |
      The VMs never register.

      ```
      * Connection #0 to host packages.aks.azure.com left intact
      curl: (22) The requested URL returned error: 404
      ```
  - expect: none
    text: |
      The VMs never register.

      ```
      curl: (28) Failed to connect to packages.aks.azure.com port 443
      ```
