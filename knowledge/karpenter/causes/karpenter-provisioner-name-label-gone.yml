title: The pod selects the label karpenter.sh/provisioner-name, which is gone
kind: misconfiguration
likely:
  - regex: 'label \W*karpenter\.sh/provisioner-name\W* (does not have known values|is restricted|is not allowed)'
overrides: [karpenter-custom-label-unknown]
affected: { karpenter-aws: ">=0.33.0" }
cause: That label belonged to Provisioners. Nodes from a NodePool carry `karpenter.sh/nodepool` instead.
fix: Change the key in the pod's node selector or affinity to `karpenter.sh/nodepool`.
sources:
  - https://karpenter.sh/v1.0/upgrading/v1beta1-migration/#annotations-labels-and-status-conditions
examples:
  - expect: likely
    text: 'Failed to schedule pod, incompatible requirements, label "karpenter.sh/provisioner-name" does not have known values'
  - expect: none
    text: 'Failed to schedule pod, incompatible requirements, label "team" does not have known values'
