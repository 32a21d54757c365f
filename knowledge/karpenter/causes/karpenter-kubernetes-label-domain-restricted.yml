title: NodePools can't use labels under kubernetes.io or k8s.io
kind: by-design
likely:
  - regex: 'NodePool.* is invalid: .*label domain \W*(kubernetes|k8s)\.io\W* is restricted'
possible:
  - regex: 'label domain \W*(kubernetes|k8s)\.io\W* is restricted'
  - regex: 'label \S*(kubernetes|k8s)\.io/\S+ is restricted'
  - all:
      - about: [node-role.kubernetes.io|node role label|roles column, nodepool|node pool|provisioner, restricted|not allow|refuse|reject|not set|not add]
      - not: { symptom: node-never-joins }
unless:
  # Still refused.
  - log: label "kubernetes.io/hostname" is restricted
fixed: { karpenter-aws: [1.9.0], karpenter-azure: [1.10.0] }
fixed-by: https://github.com/kubernetes-sigs/karpenter/pull/2586
cause: The CRDs refused these domains, apart from the well-known labels, because the kubelet may not set most of them on its own node.
workaround: Use a domain of your own, or one of `node.kubernetes.io` and `node-restriction.kubernetes.io`.
fix: Upgrade the CRDs too, since they do the checking.
sources:
  - https://github.com/kubernetes-sigs/karpenter/pull/2586
  - https://github.com/aws/karpenter-provider-aws/issues/7069
examples:
  - expect: likely
    text: 'The NodePool "web" is invalid: spec.template.metadata.labels: Invalid value: "object": label domain "kubernetes.io" is restricted'
  - expect: none
    text: 'The NodePool "web" is invalid: spec.template.metadata.labels: Invalid value: "object": label domain "karpenter.sh" is restricted'
