title: An Azure Policy forbids the VM or its network interface
kind: environment
topic: "azure policy"
likely:
  - log: RequestDisallowedByPolicy
  - log: "Resource <*> was disallowed by policy"
possible:
  - words: [policy|policies, mandatory tag|required tag, karpenter|node|vm, deny|block|error|fail|reject]
  - all:
      - symptom: node-not-launched
      - words: [azure policy, deny|block|disallow|forbid|require|enforce]
  - about: ["azure policy|policy assignment|deny policy|tag policy|tagging policy", "deny|denied|block|disallow|forbid|violate|violation|reject", "vm|node|nic|network interface"]
cause: >-
  A policy on the subscription or the node resource group denies the request, most often for a VM size that it doesn't allow or
  a tag that it demands. Karpenter can't see policies, so it asks again for the same thing.
fix: >-
  The error names the policy. For sizes, list the allowed ones in a `karpenter.azure.com/sku-name` requirement on the NodePool.
  For tags, set them under `spec.tags` in the AKSNodeClass. Otherwise ask the policy's owner to exempt the node resource group,
  which lifts that rule for everything in it.
ask: [nodeclaim]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/794
  - https://github.com/Azure/karpenter-provider-azure/issues/566
  - https://github.com/Azure/karpenter-provider-azure/issues/784
examples:
  - expect: likely
    text: |
      "code": "RequestDisallowedByPolicy", "message": "Resource 'aks-web-k2p7v' was disallowed by policy."
  - expect: none
    text: |
      Error from server (Forbidden): admission webhook "validation.gatekeeper.sh" denied the request: container <controller> has no resource limits
  - expect: possible
    title: "Azure Policy for cost tags"
    text: "It blocks every VM that Karpenter asks for."
