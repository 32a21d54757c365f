title: The subscription has reached its vCPU quota
kind: environment
topic: quota
likely:
  - log: "exceeding approved <*>Cores quota"
  - log: "vCPU quota for <*> has been reached"
  - log: has reached the regional vCPU quota for spot
  - log: vCPU quota limit for subscription has been reached
possible:
  - log: SubscriptionQuotaReached
  - all:
      - symptom: [node-not-launched, wrong-node-launched]
      - regex: '(ERROR CODE|"code"): ?"?QuotaExceeded'
  - about: ["LowPriorityCores|LowPriorityCoresQuota|QuotaExceeded"]
  - all:
      - any:
          - symptom: node-not-launched
          - about: ["quota"]
      - words: ["vcpu quota|core quota|cores quota|family quota|spot quota|regional quota|subscription quota|out of quota|no quota", "exceed|reach|hit|exhaust|zero|out of quota|no quota"]
cause: >-
  Azure limits vCPUs in each region by VM family, in total, and for spot. Karpenter sets a refused size aside for up to an
  hour and tries others, so a NodePool that allows few sizes is left with none. From 1.14.0 it also skips on-demand sizes
  whose family has too little quota left, without trying them.
workaround: Allow more families in the NodePool, or `on-demand` beside `spot`. More families don't help against the regional total.
fix: Find the full quota with `az vm list-usage --location <region> -o table`, and request an increase in the Azure portal.
ask: [nodeclaim, nodepool]
sources:
  - https://learn.microsoft.com/troubleshoot/azure/azure-kubernetes/extensions/troubleshoot-node-auto-provision#quota-exceeded
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instance/offerings/commonerrorhandlers.go
  - https://github.com/Azure/karpenter-provider-azure/pull/1784
  - https://github.com/Azure/karpenter-provider-azure/pull/1728
examples:
  - expect: likely
    text: |
      Message: creating instance, subscription level on-demand vCPU quota for Standard_E16s_v5 has been reached (may try provision an alternative instance type)
  - expect: likely
    text: |
      "message": "Operation could not be completed as it results in exceeding approved LowPriorityCores quota. Additional details - Deployment Model: Resource Manager, Location: uksouth, Current Limit: 20, Current Usage: 16"
  - expect: none
    text: |
      Error creating: pods "cart-x2k9d" is forbidden: exceeded quota: team-a, requested: cpu=2, used: cpu=8, limited: cpu=8
  - expect: possible
    title: "Quota and fallback"
    text: "We hit the family quota for Dsv5, and then wait for an hour."
