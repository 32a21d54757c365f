title: New instance types lack the network bandwidth label
kind: by-design
possible:
  - all:
      - log: instance-network-bandwidth
      - words: ["instance-network-bandwidth|bandwidth label|network bandwidth", "missing|not set|absent|not have label|not have network bandwidth|not have instance-network-bandwidth|not have karpenter.k8s.aws/instance-network-bandwidth|exclude|filtered out"]
  - all:
      - log: "instance-network-bandwidth"
      - regex: '\b([cmrxi][89][a-z]{1,4}|i7ie?|g6[ef]|g7e?|p5en?|p6)\b'
      - symptom: [node-not-launched, wrong-node-launched]
cause: >-
  The values of `karpenter.k8s.aws/instance-network-bandwidth` come from a table compiled into each release. A newer
  type has no such label, so a requirement on it leaves the type out.
fix: >-
  Upgrade to a release that came out after the type, or select it by family in a NodePool without that requirement.
ask: [karpenter-version, nodepool]
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/instancetype/zz_generated.bandwidth.go
  - https://github.com/aws/karpenter-provider-aws/pull/8866
examples:
  - expect: possible
    text: |
      The label karpenter.k8s.aws/instance-network-bandwidth is missing on our g7e nodes.
  - expect: none
    text: |
      In which unit is karpenter.k8s.aws/instance-network-bandwidth?
