title: A required setting in the Helm values is empty or malformed
kind: misconfiguration
likely:
  - regex: 'missing field, (cluster-endpoint|cluster-name|kubelet-bootstrap-token|ssh-public-key|vnet-subnet-id|node-resource-group)'
  - log: "validating options, <*>vnet-subnet-id is invalid"
  - log: "validating options, <*>not a valid clusterEndpoint URL"
  - regex: 'validating options, .*(vnet-guid|kubelet-identity-client-id) \S+ is malformed'
  - log: "getting VNET GUID<*>management.azure.com/subscriptions//subscriptions/<*>"
  - regex: 'validating options, .*(network-plugin-mode \S+ is invalid|is not a valid network dataplane|dns-service-ip is invalid|provision-mode is invalid|is required (when|to be true when) (provision-mode|use-sig)|linux-admin-username (must|cannot)|additional-tags (key|value)|disk-encryption-set-id is invalid|invalid DiskEncryptionSet ID|provider-batch-\S+ .*must be)'
  - log: failed to parse ADDITIONAL_TAGS from string
  - log: "creating Azure config<*>subscription ID not set"
  - log: ARM_CLOUD and AZURE_ENVIRONMENT_FILEPATH cannot both be set
  - log: "resolving cloud environment<*>unknown cloud name"
possible:
  - all:
      - regex: 'Error: variable \$\{[A-Z_]+\} not set'
      - log: configure-values.sh
  - all:
      - symptom: controller-crashes
      - about: ["karpenter-values.yaml|configure-values.sh|helm values", "empty|missing|unset|blank"]
      - not: { log: "panic: <*>" }
cause: >-
  The self-hosted controller needs the cluster's name, endpoint, subnet, subscription and more as settings, and stops at startup
  if one is unusable. The chart's defaults don't supply them, and values from another release can lack some.
fix: >-
  The error names the setting; under `controller.env` it is written in capitals with underscores. Download
  `karpenter-values-template.yaml` and `hack/deploy/configure-values.sh` from the git tag of your release, generate the
  values again and pass them to `helm upgrade`. Check that `AZURE_SUBSCRIPTION_ID` is the bare ID, and `VNET_SUBNET_ID` the
  whole resource ID.
ask: [helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#configure-helm-chart-values
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/operator/options/options_validation.go
  - https://github.com/Azure/karpenter-provider-azure/issues/556
  - https://github.com/Azure/karpenter-provider-azure/pull/1445
examples:
  - expect: likely
    text: "panic: validating options, missing field, vnet-subnet-id"
  - expect: none
    text: 'error validating data: ValidationError(NodePool.spec.template.spec): missing required field "nodeClassRef"'
  - expect: likely
    text: |
      panic: validating options, network-plugin-mode 'overlay' is invalid when network-plugin is 'none'. network-plugin-mode must be empty
