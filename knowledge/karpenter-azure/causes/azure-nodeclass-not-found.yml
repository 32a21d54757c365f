title: The NodePool names an AKSNodeClass that doesn't exist
kind: misconfiguration
topic: nodeClassRef
likely:
  - log: NodeClassResolutionError
possible:
  - regex: 'resolving node class, AKSNodeClass\S* \S+ (not found|is terminating)'
  - all:
      - log: Failed resolving NodeClass
      - log: AKSNodeClass<*>
cause: >-
  Karpenter found no class under the name in `nodeClassRef`, or the class is being deleted, which it treats alike.
fix: >-
  Compare `kubectl get aksnodeclass` with the NodePool's `nodeClassRef`, whose `group` is `karpenter.azure.com` and `kind`
  `AKSNodeClass`. A class that is being deleted stays until its NodeClaims have gone, so create one under a new name;
  pointing the NodePool at it replaces its nodes.
ask: [nodepool, aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/cloudprovider/events/events.go
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#create-nodepool
examples:
  - expect: likely
    text: Warning  NodeClassResolutionError  12s  karpenter  Failed resolving NodeClass
  - expect: none
    text: |
      Normal  NodeClassReady  12s  karpenter  Status condition transitioned, Type: NodeClassReady, Status: Unknown -> True
