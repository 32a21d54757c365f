title: Karpenter can't see volume limits for in-tree storage plugins
kind: misconfiguration
likely:
  - log: uses an in-tree storage plugin which is unsupported by Karpenter
possible:
  - words: ["in-tree|kubernetes.io/aws-ebs", "volume limit|attachment limit|not scale|not provision"]
cause: >-
  Limits on attached volumes are read from the CSI driver. With `kubernetes.io/aws-ebs` or an `awsElasticBlockStore`
  volume, a full node can seem to have room, so no new one is launched.
fix: >-
  Use a StorageClass with the provisioner `ebs.csi.aws.com`, and CSI sources in static PersistentVolumes.
sources:
  - https://karpenter.sh/docs/troubleshooting/#pods-were-not-scheduled-but-karpenter-couldnt-discover-limits
  - https://karpenter.sh/docs/troubleshooting/#pods-using-pvcs-can-hit-volume-limits-and-fail-to-scale-up
examples:
  - expect: likely
    text: |
      ERROR controller.node_state StorageClass .spec.provisioner uses an in-tree storage plugin which is unsupported by Karpenter and is deprecated by Kubernetes.
  - expect: none
    text: |
      Does Karpenter need the EBS CSI driver?
