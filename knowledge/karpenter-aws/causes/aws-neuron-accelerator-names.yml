title: From 1.1, Neuron accelerators have their own names in the label
kind: misconfiguration
possible:
  - all:
      - log: "instance-accelerator-name In [inferentia]"
      - regex: '\b(inf2|trn[12]n?)\b'
      - symptom: node-not-launched
  - all:
      - version: { karpenter-aws: ">=1.1.0" }
      - about: ["instance-accelerator-name|accelerator name", "inferentia|trainium|inf2|trn1"]
affected: { karpenter-aws: ">=1.1.0" }
cause: >-
  Up to 1.0, `karpenter.k8s.aws/instance-accelerator-name` was `inferentia` for all of them. It is now `inferentia2`
  on inf2 and `trainium` on trn1.
fix: >-
  Use the new value in the NodePool's requirements and the pods' selectors.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-110
examples:
  - expect: possible
    text: |
      Failed to schedule pod, no instance type met all requirements, karpenter.k8s.aws/instance-accelerator-name In [inferentia], karpenter.k8s.aws/instance-family In [inf2]
  - expect: none
    text: |
      Failed to schedule pod, no instance type met all requirements, karpenter.k8s.aws/instance-accelerator-name In [inferentia2], karpenter.k8s.aws/instance-family In [inf2]
