title: Node Auto Provisioning started before it could get an Azure token
kind: bug
likely:
  - all:
      - any:
          - log: "DefaultAzureCredential: failed to acquire a token"
          - log: Multiple user assigned identities exist
      - managed: true
possible:
  - all:
      - managed: true
      - words: [nodeclaim|node claim|controller|karpenter, not acquire token|not get token|not get azure token|not acquire azure token|not obtain token|multiple user assigned identities|DefaultAzureCredential]
fixed: { karpenter-azure: ["1.4.1", "1.5.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/970
cause: >-
  The managed controller could start before the proxy that supplies its tokens, and then kept asking the wrong endpoint, so
  every launch fails. The line about `AZURE_TENANT_ID` is a side effect, not a setting that you lack.
workaround: >-
  It tends to clear by itself once the controller is quiet. Until then, run the pending pods on an ordinary AKS node pool, and
  tell Azure support if it lasts.
fix: If it lasts, ask Azure support to restart the controller. Fixed releases restart by themselves when they can't get a token.
ask: [nodeclaim]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/964
  - https://github.com/Azure/karpenter-provider-azure/pull/984
examples:
  - expect: likely
    text: |
      We use Node Auto Provisioning (NAP).

      ```
      Message: getting backend pools: failed to get next loadbalancer page: DefaultAzureCredential: failed to acquire a token.
      ```
  - expect: none
    text: |
      We use self-hosted Karpenter.

      ```
      Message: getting backend pools: failed to get next loadbalancer page: DefaultAzureCredential: failed to acquire a token.
      ```
  - expect: none
    text: |
      We use Node Auto Provisioning (NAP).

      ```
      Message: creating instance, failed to get next loadbalancer page: context deadline exceeded
      ```
  - expect: possible
    text: We use NAP, and every NodeClaim says that multiple user assigned identities are the trouble.
