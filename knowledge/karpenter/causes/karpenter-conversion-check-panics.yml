title: The start-up check of the conversion webhook panics on any error
kind: bug
likely:
  - log: "Conversion webhook enabled but unable to complete call: no matches for"
possible:
  - log: Conversion webhook enabled but unable to complete call
overrides: [karpenter-crds-out-of-date]
fixed: { karpenter-aws: [0.33.12, 0.34.13, 0.35.12, 0.36.9, 0.37.7] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/1914
cause: With its webhook enabled, Karpenter lists `v1` NodePools at start and panics if that keeps failing, even when the CRDs simply have no `v1` yet.
workaround: Install the `karpenter-crd` chart at the controller's version, with `webhook.enabled=true`.
fix: Fixed releases panic only when the conversion webhook itself fails.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/1914
examples:
  - expect: likely
    text: 'panic: Conversion webhook enabled but unable to complete call: no matches for kind "NodePool" in version "karpenter.sh/v1"'
  - expect: none
    text: 'conversion webhook for karpenter.sh/v1beta1, Kind=NodePool failed: context deadline exceeded'
