title: Karpenter doesn't see that the NodeClaim's VM is already gone
kind: bug
likely:
  - all:
      - log: failed to get VM instance
      - any:
          - log: "ERROR CODE: NotFound"
          - log: The entity was not found in this Azure location
  - log: "nodeclaim.termination<*>The entity was not found in this Azure location"
possible:
  - all:
      - words: [nodeclaim|node claim, stuck|linger|remain|stay|not remove|not delete|not clean|not go away]
      - words: [finalizer|deletionTimestamp|terminating]
      - any:
          - words: [vm|virtual machine, gone|already deleted|already removed|not exist]
          - words: [no vm|no virtual machine]
  - all:
      - words:
          - nodeclaim|node claim
          - stuck deleting|stuck terminating|stuck in terminating|not delete|not remove|keep finalizer|keep their finalizer|still exist|left behind|orphan
      - words:
          - vm gone|vm already gone|vm already deleted|vm and node gone|node and vm gone|after vm deleted|vm deleted in azure
  - all:
      - symptom: drain-hangs
      - version: { karpenter-azure: "<0.6.1 || 0.7.0" }
      - words: [vm|virtual machine, gone|already deleted|already removed|not exist|evicted]
  - all:
      - version: { karpenter-azure: "<0.6.1 || 0.7.0" }
      - about: ["nodeclaim|node claim", "stuck deleting|stuck terminating|stuck in terminating|not delete|not remove|not clean up|orphan|left behind|finalizer"]
      - not: { words: ["pdb|do-not-disrupt|drain"] }
fixed: { karpenter-azure: ["0.6.1", "0.7.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/633
cause: >-
  Azure answers for a deleted VM with either `ResourceNotFound` or `NotFound`, and Karpenter understood only the first. On the
  second it retries for ever, and the NodeClaim keeps its finalizer.
workaround: >-
  Check in Azure that the VM is gone, then run
  `kubectl patch nodeclaim <name> --type merge -p '{"metadata":{"finalizers":null}}'`. That drops the NodeClaim with no
  clean-up, so a VM that still exists could be left running.
fix: After upgrading, check with `kubectl get nodeclaims` that the stuck ones have gone by themselves.
ask: [controller-log, nodeclaim]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/525
  - https://github.com/Azure/karpenter-provider-azure/pull/659
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","controller":"nodeclaim.termination","error":"getting cloudprovider instance, failed to get VM instance, GET https://management.azure.com/subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Compute/virtualMachines/aks-web-k2p7v\n-----\nRESPONSE 404: 404 Not Found\nERROR CODE: NotFound\n-----\n"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","controller":"nodeclaim.termination","error":"getting cloudprovider instance, failed to get VM instance, GET https://management.azure.com/subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Compute/virtualMachines/aks-web-k2p7v\n-----\nRESPONSE 404: 404 Not Found\nERROR CODE: ResourceGroupNotFound\n-----\n"}
  - expect: possible
    text: NodeClaims are left behind. The VMs are already gone.
  - expect: possible
    title: "Orphaned NodeClaims"
    text: |
      They pile up after spot evictions.
      Karpenter Version: 0.5.4
