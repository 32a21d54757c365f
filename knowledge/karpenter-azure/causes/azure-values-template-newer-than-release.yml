title: The Helm values come from a newer template than the release
kind: misconfiguration
likely:
  - log: "creating Azure client: secret can't be empty string"
  - log: "panic: <*>secret can't be empty string"
possible:
  - log: secret can't be empty string
  - all:
      - words: [panic, creating azure client]
      - words: [secret, empty]
  - all:
      - version: { karpenter-azure: "<0.6.0" }
      - symptom: controller-crashes
      - any:
          - log: "configure-values.sh"
          - words: ["readme|self hosted|selfhosted", "install|follow"]
      - not: { log: "panic: <*>" }
cause: >-
  Releases before 0.6.0 need `ARM_USE_CREDENTIAL_FROM_ENVIRONMENT=true` to use workload identity, and the values template on
  `main` no longer sets it. The controller then looks for a client secret and panics.
fix: >-
  Download `karpenter-values-template.yaml` and `hack/deploy/configure-values.sh` from the git tag of the release that you
  install. Generate the values again and run `helm upgrade`.
ask: [helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#configure-helm-chart-values
  - https://github.com/Azure/karpenter-provider-azure/issues/507
  - https://github.com/Azure/karpenter-provider-azure/commit/a385e0c6
examples:
  - expect: likely
    text: |
      panic: creating Azure client: secret can't be empty string

      goroutine 1 [running]:
  - expect: none
    text: "panic: validating options, missing field, cluster-endpoint"
  - expect: possible
    text: The controller panics while creating the Azure client. It says that some secret is empty.
