title: Nodes on Kubernetes 1.29 have no credential provider for ACR
kind: bug
likely:
  - all:
      - any:
          - log: ".azurecr.io/oauth2/token<*>401 Unauthorized"
          - log: "Failed to pull image <*>.azurecr.io<*>401 Unauthorized"
      - version: { kubernetes: ">=1.29 <1.30", karpenter-azure: "<0.5.2" }
possible:
  - all:
      - version: { kubernetes: ">=1.29 <1.30" }
      - words: [acr|azure container registry, not pull|pull fail|imagepullbackoff|401|unauthorized]
  - all:
      - version: { kubernetes: ">=1.29 <1.30", karpenter-azure: "<0.5.2" }
      - symptom: image-pull-fails
      - log: <*>.azurecr.io<*>
  - about: ["acr|azure container registry|azurecr.io", "1.29|v1.29", "pull|imagepullbackoff|401|unauthorized"]
unless:
  - log: "ksnap.azurecr.io/oauth2/token<*>"
overrides: [azure-acr-pull-kubelet-identity-not-used]
fixed: { karpenter-azure: ["0.5.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/456
cause: >-
  Kubernetes 1.29 switched off the kubelet's built-in registry credentials, and Karpenter set up their replacement only from
  1.30. On 1.29 its nodes therefore pull anonymously, whatever identity they carry.
workaround: Give the pods an `imagePullSecrets` entry for the registry.
fix: Existing nodes keep the fault, so after upgrading delete their NodeClaims, which evicts their pods and deletes the VMs.
ask: [karpenter-version, kubernetes-version]
sources: [https://github.com/Azure/karpenter-provider-azure/issues/411]
examples:
  - expect: likely
    text: |
      Karpenter version: 0.5.0
      Kubernetes version: 1.29.5

      Warning  Failed  12s  kubelet  Failed to pull image "shop.azurecr.io/cart:2.1": failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://shop.azurecr.io/oauth2/token?scope=repository%3Acart%3Apull&service=shop.azurecr.io: 401 Unauthorized
  - expect: none
    text: |
      Kubernetes version: 1.31.2

      Warning  Failed  12s  kubelet  Failed to pull image "shop.azurecr.io/cart:2.1": failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://shop.azurecr.io/oauth2/token?scope=repository%3Acart%3Apull&service=shop.azurecr.io: 401 Unauthorized
  - expect: possible
    text: Since 1.29, we get a 401 from ACR.
