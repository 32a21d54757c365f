title: No federated credential matches Karpenter's service account
kind: misconfiguration
topic: "create federated credential|create federated identity"
likely:
  - all:
      - log: No matching federated identity record found
      - any:
          - log: "system:serviceaccount:<*>:karpenter<*>"
          - log: ensuring Azure token can be retrieved
          - log: "launching nodeclaim<*>No matching federated identity record"
possible:
  - all:
      - log: No matching federated identity record found
      - words: [karpenter|controller, crash|panic|not start|not authenticate|crashloopbackoff]
  - all:
      - symptom: controller-crashes
      - about: ["federated credential|federated identity|workload identity", "namespace|subject|service account|issuer"]
unless:
  - managed: true
cause: >-
  Microsoft Entra ID accepts the controller's token only if the managed identity has a federated credential with the same issuer
  and subject. Another namespace, another service account name or a recreated cluster breaks the match.
fix: >-
  Run `az identity federated-credential list --identity-name <identity> -g <group>`. The subject must be
  `system:serviceaccount:<namespace>:<service account>` as installed, the issuer the cluster's `oidcIssuerProfile.issuerUrl`,
  and the audience `api://AzureADTokenExchange`.
ask: [controller-log, helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#create-a-cluster
examples:
  - expect: likely
    text: |
      AADSTS700213: No matching federated identity record found for presented assertion subject 'system:serviceaccount:karpenter:karpenter-sa'.
  - expect: none
    text: |
      AADSTS700213: No matching federated identity record found for presented assertion subject 'system:serviceaccount:shop:cart'.
  - expect: possible
    title: "Workload identity after moving the release"
    text: "The controller crashes in its new namespace."
