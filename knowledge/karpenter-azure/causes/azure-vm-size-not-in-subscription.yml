title: The subscription may not use that VM size in this region
kind: environment
topic: list-skus
likely:
  - log: "VM size <*> is not supported for this subscription in this location"
possible:
  - log: NotAvailableForSubscription
  - all:
      - symptom: node-not-launched
      - words: ["sku|size", "restricted for subscription|restricted in subscription|not available for subscription|not available in our subscription|not available for our subscription|not available in my subscription"]
cause: >-
  Azure withholds some sizes from a subscription in a region or zone, whatever its quota. Karpenter sets a refused size
  aside for 23 hours and tries the others that the NodePool allows.
fix: >-
  Look at the restrictions in `az vm list-skus --location <region> --size <size> --all -o table`. Allow other sizes, or ask
  Azure support for access.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instance/offerings/aksmachinebegincreateerrorhandlers.go
  - https://github.com/Azure/karpenter-provider-azure/pull/1640
examples:
  - expect: likely
    text: |
      VM size Standard_D4s_v6 is not supported for this subscription in this location, for more details please visit: https://aka.ms/aks/vm-size-selector
  - expect: none
    text: |
      subscription level on-demand vCPU quota for Standard_D4s_v6 has been reached
