title: Karpenter's nodes don't pull from ACR as the kubelet identity
kind: misconfiguration
topic: "set NODE_IDENTITIES|set KUBELET_IDENTITY_CLIENT_ID"
likely:
  - log: ".azurecr.io/oauth2/token<*>401 Unauthorized"
  - log: "Failed to pull image <*>.azurecr.io<*>401 Unauthorized"
possible:
  - log: "Failed to pull image <*>.azurecr.io<*>failed to fetch anonymous token"
  - words: [acr|azure container registry, not pull|pull fail|imagepullbackoff|401|unauthorized, node|pod|kubelet]
  - all:
      - words: [acr|azure container registry|azurecr.io, not pull|pull fail|pull error|imagepullbackoff|errimagepull]
      - words:
          - karpenter node|nap node|created by karpenter|provisioned by karpenter|system pool|system node pool|system nodepool|regular node
      - not: { log: not found }
  - all:
      - symptom: image-pull-fails
      - regex: 'name: (KUBELET_IDENTITY_CLIENT_ID|NODE_IDENTITIES) value: ""'
      - any: [{ log: <*>.azurecr.io<*> }, { words: [acr] }]
  - all:
      - symptom: image-pull-fails
      - words: [acr|azure container registry]
      - not: { any: [{ log: not found }, { log: i/o timeout }, { log: no such host }, { log: "503" }] }
  - all:
      - about: ["acr|azure container registry|azurecr.io|kubelet identity", "pull|imagepullbackoff|errimagepull", "401|unauthorized|denied|authenticate|authentication|permission|AcrPull|anonymous"]
      - not:
          any:
            - log: "not found"
            - log: "i/o timeout"
            - log: "no such host"
unless:
  - words: [vmss|system pool|system nodepool|system node pool, also fail|fail too|fail as well|same error]
  # Installing the chart or the controller, not a pull on one of its nodes.
  - log: "ksnap.azurecr.io/oauth2/token<*>"
  # The pod signs in with a secret of its own.
  - field: { kind: Pod, spec.imagePullSecrets.name: "<*>" }
cause: >-
  The registry lets the cluster's kubelet identity pull, and a Karpenter node has it only if Karpenter attaches and names it.
  Values generated before 0.5.0 lack `NODE_IDENTITIES`, and before 1.6.2 they leave `KUBELET_IDENTITY_CLIENT_ID` empty.
workaround: Give the pods an `imagePullSecrets` entry for the registry.
fix: >-
  Check with `az aks check-acr` that the identity may pull; with Node Auto Provisioning, that is all you can change.
  If you host Karpenter yourself (0.4.0 or later), run `az aks show -g <group> -n <cluster> --query
  identityProfile.kubeletidentity`, and put `resourceId` in `NODE_IDENTITIES` and, from 0.6.0, `clientId` in
  `KUBELET_IDENTITY_CLIENT_ID`. Redeploy, then delete the affected NodeClaims, which evicts their pods and deletes the
  VMs.
ask: [pull-error, helm-values]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/300
  - https://github.com/Azure/karpenter-provider-azure/issues/704
  - https://github.com/Azure/karpenter-provider-azure/issues/197
  - https://github.com/Azure/karpenter-provider-azure/pull/1085
examples:
  - expect: likely
    text: |
      Kubernetes version: 1.31.2

      Warning  Failed  12s  kubelet  Failed to pull image "shop.azurecr.io/cart:2.1": failed to authorize: failed to fetch anonymous token: unexpected status from GET request to https://shop.azurecr.io/oauth2/token?scope=repository%3Acart%3Apull&service=shop.azurecr.io: 401 Unauthorized
  - expect: none
    text: |
      Warning  Failed  12s  kubelet  Failed to pull image "shop.azurecr.io/cart:2.1": failed to resolve reference "shop.azurecr.io/cart:2.1": shop.azurecr.io/cart:2.1: not found
  - expect: possible
    title: Image pulls fail from ACR
    text: It happens only on Karpenter's nodes.
  - expect: possible
    title: "Private ACR and new nodes"
    text: "The kubelet identity has AcrPull. Pods there end in ImagePullBackOff all the same."
  - expect: none
    title: "Artifact cache for ACR"
    text: "Pulls take a minute on each new node."
