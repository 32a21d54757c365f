title: Karpenter tries to update NodeClaims of another provider
kind: bug
possible:
  - all:
      - log: "resolving AKSNodeClass, getting AKSNodeClass <*> not found"
      - words: [another provider|other provider|second provider|multiple provider|two provider|custom nodeclass|other nodeclass kind]
fixed: { karpenter-azure: ["1.10.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1464
cause: >-
  The controller that updates VMs in place handled every NodeClaim, whatever the kind of its node class, and failed on those
  without an AKSNodeClass.
fix: >-
  Until you upgrade, ignore the error for those NodeClaims.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1464
examples:
  - expect: possible
    text: |
      We run a second provider in this cluster.

      ```
      resolving AKSNodeClass, getting AKSNodeClass edge: AKSNodeClass.karpenter.azure.com "edge" not found
      ```
  - expect: none
    text: |
      resolving AKSNodeClass, getting AKSNodeClass edge: context canceled
