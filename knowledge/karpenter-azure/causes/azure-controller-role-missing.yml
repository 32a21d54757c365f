title: Karpenter's identity lacks an Azure role that it needs
kind: misconfiguration
topic: "create role assignment|assign network contributor|assign virtual machine contributor|assign managed identity operator"
likely:
  - log: "does not have permission to perform action<*>Microsoft.Network/virtualNetworks/subnets/join/action"
  - all:
      - any:
          - log: "ERROR CODE: LinkedAuthorizationFailed"
          - log: "ERROR CODE: AuthorizationFailed"
      - any:
          - log: "management.azure.com/<*>/providers/Microsoft.Network/<*>"
          - log: "management.azure.com/<*>/providers/Microsoft.Compute/<*>"
  - log: controlling identity does not have Reader role on Disk Encryption Set
  - log: "unknown error getting subnet<*>AuthorizationFailed"
  - log: "getting VNET GUID<*>AuthorizationFailed"
  - log: DiskEncryptionSetRBACMissing
possible:
  - log: LinkedAuthorizationFailed
  - log: "ERROR CODE: AuthorizationFailed"
  - log: "does not have authorization to perform action<*>Microsoft.Network/<*>"
  - log: "does not have authorization to perform action<*>Microsoft.Compute/<*>"
  - log: "does not have permission to perform action<*>userAssignedIdentities/assign/action"
  - all:
      - symptom: [node-not-launched, controller-crashes, nodeclass-not-ready]
      - words: [vnet|subnet|resource group, 403|authorization error|authorization fail|not authorized|no permission|missing permission|permission error]
  - about: ["custom vnet|own vnet|byo vnet|existing vnet|custom subnet|byo subnet|vnetSubnetID|another resource group|different resource group", "403|AuthorizationFailed|authorization error|not authorized|missing permission|permission error|which permission|what permission"]
unless:
  # Another identity: the disk driver's, or the cloud controller's.
  - log: "failed to provision volume<*>AuthorizationFailed"
  - log: "AttachVolume.Attach failed<*>AuthorizationFailed"
  - log: "Error syncing load balancer<*>AuthorizationFailed"
cause: >-
  Azure refused the call, and its error names the client, the action and the scope. The usual gap is a subnet outside the node
  resource group, which the roles from the install steps don't cover.
fix: |-
  Give the client in the error a role on the scope in the error, with `az role assignment create`. Keep to that scope, because the role lets the client change whatever is in it. With Node Auto Provisioning that client is the cluster's identity.
  - Your own subnet: `Network Contributor`, or just `subnets/read` and `subnets/join/action`.
  - The node resource group, self-hosted: `Virtual Machine Contributor`, `Network Contributor` and `Managed Identity Operator`.
  - A disk encryption set: `Reader`.
ask: [nodeclaim]
sources:
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning-networking#rbac-setup-for-custom-subnet-configurations
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#create-a-cluster
  - https://github.com/Azure/karpenter-provider-azure/issues/944
  - https://github.com/Azure/karpenter-provider-azure/pull/1345
  - https://github.com/Azure/karpenter-provider-azure/pull/1372
examples:
  - expect: likely
    text: |
      ```
      PUT https://management.azure.com/subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/networkInterfaces/aks-web-k2p7v
      RESPONSE 403: 403 Forbidden
      ERROR CODE: LinkedAuthorizationFailed
      ```
  - expect: none
    text: |
      nodeclaims.karpenter.sh is forbidden: User "system:serviceaccount:kube-system:karpenter-sa" cannot list resource "nodeclaims" in API group "karpenter.sh" at the cluster scope
  - expect: likely
    text: |
      Message: unknown error getting subnet: RESPONSE 403: 403 Forbidden ERROR CODE: AuthorizationFailed
  - expect: none
    text: |
      Warning  SyncLoadBalancerFailed  Error syncing load balancer: GET https://management.azure.com/subscriptions/0000/resourceGroups/net/providers/Microsoft.Network/publicIPAddresses ERROR CODE: AuthorizationFailed
  - expect: possible
    title: "Subnet in another resource group"
    text: "Which permissions does the identity need there? We get a 403."
  - expect: none
    title: "Custom subnet has no route to the registry"
    text: "The identity is Network Contributor there, and the VMs are created."
