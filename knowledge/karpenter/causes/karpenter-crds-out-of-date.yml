title: Karpenter's CRDs are missing or older than the controller
kind: misconfiguration
topic: "install karpenter-crd|upgrade karpenter-crd|upgrade crd|update crd|apply latest crd"
likely:
  - log: no matches for kind "NodeClaim" in version "karpenter.sh/v1"
  - log: no matches for kind "NodePool" in version "karpenter.sh/v1"
  - log: no matches for kind "EC2NodeClass" in version "karpenter.k8s.aws/v1"
  - log: no matches for karpenter.sh/v1, Resource
  - log: resolving ec2nodeclass, object is awaiting reconciliation
  # Only fields that a later CRD added. Any other unknown field may be a typo.
  - all:
      - log: "strict decoding error: unknown field"
      - regex: 'unknown field \W*spec\.(replicas|disruption\.budgets\W\s|disruption\.budgets\[\d+\]\.reasons|template\.spec\.terminationGracePeriod\b|template\.spec\.requirements\[\d+\]\.minValues)'
  # The controller sets a label of its own that the older CRD doesn't allow yet.
  - all:
      - regex: 'creating node claim, NodeClaim.karpenter.sh .* is invalid: .*label domain \W*karpenter\.(k8s\.aws|azure\.com)\W* is restricted'
      - not: { words: ["nodeSelector|node selector|node affinity|nodeAffinity"] }
  - log: no matches for kind "NodeOverlay" in version "karpenter.sh/v1alpha1"
  - log: no matches for kind "CapacityBuffer" in version
  - regex: 'operator: Unsupported value: \W*(Gte|Lte)\b'
  - log: 'consolidationPolicy: Unsupported value: "Balanced"'
possible:
  - all:
      - log: "cannot be handled as a NodePool: strict decoding error: unknown field"
      - not: { regex: 'unknown field \W*spec\.(disruption\.expireAfter|template\.spec\.kubelet|template\.spec\.nodeClassRef\.apiVersion)' }
  - words: [helm|chart, crd, not upgrade|not update|outdated|out of date]
  - all:
      - words: [after upgrade|after update|since upgrade|after chart upgrade|after helm upgrade]
      - words: [crd|crds, not upgrade|not update|outdated|out of date|still old]
      - words: [panic|crash|crashloopbackoff|unknown field|not launch]
      - not: { words: [storedVersions|stored version|not patch] }
  - regex: 'creating node claim, NodeClaim.karpenter.sh .* is invalid: .*label domain \W*karpenter\.(k8s\.aws|azure\.com)\W* is restricted'
  - regex: 'unknown field \W*status\.(nodes|nodeClassObservedGeneration|lastPodEventTime|capacityReservations)\b'
  - log: .spec.replicas<*>field not declared in schema
  - about: [crd|crds, helm upgrade|chart upgrade|upgrading chart|upgrade helm chart, missing field|field missing|unknown field|still old|old version|not contain|unchanged|stale]
  - log: "custom resource <*>karpenter<*> isn't configured for webhook conversion"
cause: Helm installs the CRDs in the `karpenter` chart once and never upgrades them. A newer controller or manifest then needs an API version or a field that the cluster doesn't have.
fix: Install the `karpenter-crd` chart at the controller's version, then restart the controller. If the field or value is newer than your release, upgrade both. To go from 0.x to 1.0 on AWS, follow the [migration guide](https://karpenter.sh/v1.0/upgrading/v1-migration/) instead. Don't delete the CRDs, because that deletes every NodeClaim and terminates its node.
ask: [karpenter-version]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#crd-upgrades
  - https://github.com/aws/karpenter-provider-aws/issues/6973
  - https://github.com/aws/karpenter-provider-aws/issues/6284
  - https://github.com/aws/karpenter-provider-aws/issues/7534
  - https://github.com/aws/karpenter-provider-aws/issues/7124
examples:
  - expect: likely
    text: 'panic: failed to setup nodeclaim provider id indexer: no matches for kind "NodeClaim" in version "karpenter.sh/v1"'
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"launching nodeclaim, resolving ec2nodeclass, object is awaiting reconciliation"}
  - expect: likely
    text: 'Error from server (BadRequest): error when creating "pool.yaml": NodePool in version "v1" cannot be handled as a NodePool: strict decoding error: unknown field "spec.replicas"'
  - expect: none
    text: 'panic: failed to setup nodeclaim provider id indexer: no matches for kind "NodeClaim" in version "karpenter.sh/v1beta1"'
  - expect: none
    text: "    Message: object is awaiting reconciliation"
  - expect: possible
    text: The controller panics after the upgrade. It looks as if the CRDs weren't updated.
  - expect: likely
    text: |
      {"level":"ERROR","message":"Reconciler error","controller":"provisioner","error":"creating node claim, NodeClaim.karpenter.sh \"web-8j5kl\" is invalid: spec.requirements[4].key: Invalid value: \"string\": label domain \"karpenter.k8s.aws\" is restricted"}
  - expect: possible
    title: CRDs lack the new fields
    text: We ran helm upgrade on the main chart. The cluster's CRDs are unchanged.
  - expect: possible
    title: Errors after the last patch release
    text: "The log repeats: custom resource \"nodepools.karpenter.sh\" isn't configured for webhook conversion"
