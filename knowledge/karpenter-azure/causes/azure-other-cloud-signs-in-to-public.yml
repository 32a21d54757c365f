title: Karpenter uses the public cloud's endpoints in another Azure cloud
kind: bug
possible:
  - all:
      - any:
          - words: [azure government|azure gov|govcloud|usgov|azure china|sovereign cloud|AzureUSGovernment|AzureChinaCloud]
          - regex: 'AzureUSGovernment|AzureChinaCloud|usgov(virginia|arizona|texas)|china(north|east)\d?'
      - any:
          - log: login.microsoftonline.com
          - log: "management.azure.com/<*>SubscriptionNotFound"
          - all: [{ log: ensuring Azure token can be retrieved }, { version: { karpenter-azure: "<1.6.8" } }]
  - all:
      - version: { karpenter-azure: "<1.6.8" }
      - about: ["azure government|azure gov|govcloud|usgov|azure china|sovereign cloud|AzureUSGovernment|AzureChinaCloud"]
      - any:
          - symptom: controller-crashes
          - words: ["authenticate|authentication|token|login|tenant"]
fixed: { karpenter-azure: ["1.6.8"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1330
cause: >-
  Other clouds are supported from 1.6.2, but until 1.6.8 the cloud's settings were not passed to the credential that signs
  in.
fix: >-
  Also set `ARM_CLOUD` to the cloud's name, or `AZURE_ENVIRONMENT_FILEPATH` to a file that describes it, but not both.
ask: [helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1330
  - https://github.com/Azure/karpenter-provider-azure/pull/1094
examples:
  - expect: possible
    text: |
      We run in Azure Government.

      ```
      panic: ensuring Azure token can be retrieved: POST https://login.microsoftonline.com/0000/oauth2/v2.0/token
      ```
  - expect: none
    text: We run in Azure Government, and the pods stay pending.
