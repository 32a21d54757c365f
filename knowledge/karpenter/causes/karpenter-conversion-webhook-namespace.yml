title: The CRDs look for the conversion webhook in kube-system
kind: bug
likely:
  - log: 'conversion webhook for <*>karpenter.kube-system.svc<*>service "karpenter" not found'
  - log: 'karpenter.kube-system.svc:8443/conversion<*>service "karpenter" not found'
possible:
  - all:
      - log: conversion webhook for karpenter.<*>karpenter.kube-system.svc
      - words: [namespace, different|another|other|own|custom|non-default|instead]
  - words: [webhook|crd, kube-system, hardcode|hard-code|hard code]
  - words: [conversion webhook, namespace, wrong|hardcode|hard-code|hard code]
  - all:
      - words: [conversion webhook, fail|error|not work|not found|break]
      - words:
          - karpenter|install|deploy|run
          - outside kube-system|outside of kube-system|not in kube-system|instead of kube-system|other than kube-system|non-default namespace|different namespace|custom namespace
      - not: { regex: 'no endpoints available|no service port|x509|deadline exceeded' }
  - all:
      - about: [conversion webhook|webhook, kube-system, karpenter namespace|different namespace|another namespace|custom namespace|own namespace|other namespace]
      - not: { regex: no endpoints available|no service port|x509|deadline exceeded }
fixed: { karpenter-aws: [1.1.0], karpenter-azure: [1.4.0] }
cause: >-
  The CRDs bundled with the main chart always name the service `karpenter` in `kube-system` as their conversion
  webhook. If Karpenter runs in another namespace, the API server can't find it. Mend that before you upgrade, because
  the migration to `v1` needs the webhook.
workaround: Install the CRDs with the `karpenter-crd` chart in Karpenter's namespace, with `webhook.enabled=true`, and skip the main chart's CRDs. Or patch `spec.conversion.webhook.clientConfig.service.namespace` in each Karpenter CRD. Keep the controller's webhook enabled, since turning it off fails in much the same way.
fix: >-
  Once the webhook works, upgrade the CRDs along with the controller.
ask: [helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/6818
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#upgrade-procedure
examples:
  - expect: likely
    text: 'Error from server: conversion webhook for karpenter.sh/v1beta1, Kind=NodePool failed: Post "https://karpenter.kube-system.svc:8443/conversion/karpenter.sh?timeout=30s": service "karpenter" not found'
  - expect: none
    text: 'Error from server: conversion webhook for karpenter.sh/v1beta1, Kind=NodePool failed: Post "https://karpenter.kube-system.svc:8443/conversion/karpenter.sh?timeout=30s": no endpoints available for service "karpenter"'
  - expect: possible
    text: We run Karpenter outside kube-system. Listing NodePools fails in the conversion webhook.
  - expect: possible
    title: Conversion webhook points at the wrong place
    text: We install into the karpenter namespace. The CRDs still say kube-system.
