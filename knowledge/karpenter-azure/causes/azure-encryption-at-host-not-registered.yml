title: Encryption at host isn't turned on for the subscription
kind: environment
likely:
  - log: "Microsoft.Compute/EncryptionAtHost feature is not enabled for this subscription"
possible:
  - all:
      - symptom: node-not-launched
      - about: ["encryptionAtHost|encryption at host|host encryption"]
      - field: { spec.security.encryptionAtHost: true }
cause: >-
  The AKSNodeClass sets `security.encryptionAtHost`, and Azure creates such VMs only in a subscription that has registered
  the feature.
fix: >-
  Run `az feature register --namespace Microsoft.Compute --name EncryptionAtHost`, and wait until `az feature show` with the
  same arguments says `Registered`.
sources:
  - https://github.com/MicrosoftDocs/azure-docs/issues/69987
  - https://github.com/Azure/karpenter-provider-azure/pull/1151
examples:
  - expect: likely
    text: |
      The property 'securityProfile.encryptionAtHost' is not valid because the 'Microsoft.Compute/EncryptionAtHost' feature is not enabled for this subscription.
  - expect: none
    text: |
      security:
        encryptionAtHost: true
