title: The controller waits for a CRD that the upgrade didn't install
kind: misconfiguration
topic: "install karpenter-crd|upgrade karpenter-crd"
likely:
  - log: "timed out waiting for CRD <*> to be available"
  - log: failed waiting for CRDs
possible:
  - all:
      - log: no matches for kind "NodeOverlay"
      - version: { karpenter-azure: ">=1.7.0" }
  - log: no matches for kind "AKSNodeClass" in version "karpenter.azure.com/v1beta1"
  - all:
      - symptom: controller-crashes
      - words: [nodeoverlay|nodeoverlays, crd, missing|not installed|not found|not exist]
  - all:
      - symptom: controller-crashes
      - version: { karpenter-azure: ">=1.4.0" }
      - about: ["crd|crds", "upgrade|missing|not installed|not found|waiting"]
unless:
  - managed: true
overrides: [karpenter-crds-out-of-date]
cause: >-
  Helm installs the `karpenter` chart's CRDs once and never adds or upgrades them. The controller needs AKSNodeClass
  `v1beta1` from 1.4.0, waits for NodeOverlay too from 1.7.2, and exits after two minutes without one.
fix: >-
  Apply the files in `pkg/apis/crds` at your release's tag with `kubectl apply --server-side`, or install the
  `karpenter-crd` chart at that version. Don't delete the old CRDs, because that deletes the NodeClaims and so their VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1448
  - https://github.com/Azure/karpenter-provider-azure/pull/1492
  - https://github.com/Azure/karpenter-provider-azure/pull/873
examples:
  - expect: likely
    text: |
      panic: failed waiting for CRDs: timed out waiting for CRD karpenter.sh/v1alpha1, Kind=NodeOverlay to be available
  - expect: none
    text: |
      {"level":"INFO","message":"waiting for required CRDs to be available","timeout":"2m0s"}
