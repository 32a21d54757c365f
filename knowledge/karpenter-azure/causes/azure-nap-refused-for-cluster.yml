title: AKS refuses Node Auto Provisioning because of another cluster setting
kind: by-design
likely:
  - log: "nodeProvisioningProfile.mode cannot be Auto <*>"
possible:
  - words: ["not enable nap|not enable node auto provisioning|not enable node autoprovisioning|not turn on nap|enabling nap fail|error enabling nap"]
cause: >-
  AKS checks the cluster before it turns the mode on, and the error names the setting that stands in the way. Which settings
  do is up to the AKS service, and has changed over time.
fix: >-
  Compare that setting with the current limitations in the AKS documentation. If it is listed as supported, ask Azure
  support whether the change has reached your region.
sources:
  - https://github.com/Azure/AKS/issues/5345
  - https://learn.microsoft.com/azure/aks/node-auto-provisioning
examples:
  - expect: likely
    text: |
      Error: .properties.nodeProvisioningProfile.mode cannot be Auto if .properties.diskEncryptionSetID is specified.
  - expect: none
    text: |
      "nodeProvisioningProfile": { "mode": "Auto" }
  - expect: possible
    title: "Cannot enable NAP on an existing cluster"
    text: "The az command is refused."
