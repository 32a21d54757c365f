title: A NodePool still has its v1beta1 kubelet settings in an annotation
kind: misconfiguration
likely:
  - log: The kubelet compatibility annotation, <*> is not supported on Karpenter v1.1
possible:
  - all:
      - version: { karpenter-aws: ">=1.1.0" }
      - symptom: controller-crashes
      - log: "compatibility.karpenter.sh/v1beta1-kubelet-conversion"
cause: >-
  1.0 kept a v1beta1 NodePool's `kubelet` block in the annotation
  `compatibility.karpenter.sh/v1beta1-kubelet-conversion`. 1.1 can't apply it, and refuses to start rather than drop
  it.
fix: >-
  Copy those settings to `spec.kubelet` of the pool's EC2NodeClass, then remove the annotation from each NodePool that
  the error names. The move can replace the pool's nodes through drift.
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#kubelet-configuration-migration
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-110
examples:
  - expect: likely
    text: |
      The kubelet compatibility annotation, compatibility.karpenter.sh/v1beta1-kubelet-conversion, is not supported on Karpenter v1.1+. Please refer to the upgrade guide in the docs.
  - expect: none
    text: |
      Where do the kubelet settings go in v1?
