title: A missing billing extension blocks updates of a VM's tags and identities
kind: bug
likely:
  - regex: 'updating VM extension \W*computeAksLinuxBilling.*(404|NotFound)'
possible:
  - all:
      - version: { karpenter-azure: "1.6.2" }
      - about: ["tags", "not update|not apply|not propagate|missing"]
affected: { karpenter-azure: ">=1.6.2" }
fixed: { karpenter-azure: ["1.6.3"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1155
cause: >-
  A node can join without the `computeAksLinuxBilling` extension. Karpenter tried to tag that extension too, and gave up on
  the whole update when it wasn't there.
workaround: >-
  Delete the NodeClaim, which evicts its pods and deletes the VM. Its replacement has the current tags.
fix: >-
  After upgrading, the update goes through on the existing VM.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1155
examples:
  - expect: likely
    text: |
      failed to apply update to VM, updating VM extension "computeAksLinuxBilling" for VM "aks-web-k2p7v": RESPONSE 404: 404 Not Found
  - expect: none
    text: |
      failed to apply update to VM, updating VM extension "computeAksLinuxBilling" for VM "aks-web-k2p7v": RESPONSE 409: 409 Conflict
