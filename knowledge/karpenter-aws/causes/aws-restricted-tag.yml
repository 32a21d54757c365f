title: The EC2NodeClass sets a tag that Karpenter reserves
kind: misconfiguration
likely:
  - log: tag contains a restricted tag matching
  - log: tags failed validation requirements
  - log: TagValidationFailed
possible:
  - words: ["kubernetes.io/cluster|eks:eks-cluster-name", "tag", "restricted|reject|not allow|not set|not add"]
  - all:
      - symptom: nodeclass-rejected
      - regex: 'kubernetes\.io/cluster/\S+: "?(owned|shared)'
      - words: ["tag"]
overrides: [aws-nodeclass-not-ready]
cause: >-
  Karpenter finds its instances by `kubernetes.io/cluster/<name>`, `eks:eks-cluster-name`, `karpenter.sh/nodepool`,
  `karpenter.sh/nodeclaim` and `karpenter.k8s.aws/ec2nodeclass`, and sets them itself.
fix: >-
  Take that key out of `spec.tags`. A change of tags replaces the class's existing nodes through drift.
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#spectags
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0280
  - https://github.com/aws/karpenter-provider-aws/pull/7404
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec.tags: Invalid value: "object": tag contains a restricted tag matching kubernetes.io/cluster/
  - expect: none
    text: |
      Which tags does Karpenter put on an instance?
