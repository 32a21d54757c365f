title: The label isn't one of those that Karpenter's own domains allow
kind: misconfiguration
possible:
  - regex: 'NodePool(\.karpenter\.sh)? \S+ is invalid: .*label domain \W*karpenter\.(sh|k8s\.aws)\W* is restricted'
  - log: label "karpenter.sh/nodepool" is restricted
cause: Under `karpenter.sh` and the provider's domain, only the well-known labels are allowed. The label is misspelt, belongs to the old API, or is newer than your CRDs.
fix: Compare it with the well-known labels of your release, and use your own domain for custom ones. `karpenter.sh/provisioner-name` is now `karpenter.sh/nodepool`, which Karpenter sets itself. If the label is listed, upgrade the CRDs.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#well-known-labels
examples:
  - expect: possible
    text: 'The NodePool "web" is invalid: spec.template.spec.requirements[2].key: Invalid value: "string": label domain "karpenter.k8s.aws" is restricted'
  - expect: none
    text: "key: karpenter.k8s.aws/instance-family"
