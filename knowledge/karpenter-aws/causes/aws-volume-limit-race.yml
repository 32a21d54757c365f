title: Pods land on a new node before its volume limit is known
kind: environment
possible:
  - log: expected device to be attached but was attaching
  - log: AttachmentLimitExceeded
  - words: ["volume|ebs|pvc", "attachment limit|attach limit|volume limit", "exceed|more than|too many|hit|over", "node|instance"]
  - about: ["attachment limit|attach limit|volume limit|too many volumes|max volumes", "ebs|pvc|csi", "new node|stuck|exceed|ContainerCreating"]
unless:
  - log: ebs.csi.aws.com/agent-not-ready
  - log: exceed max volume count
topic: "add startup taint|set startupTaints"
cause: >-
  Until the CSI driver has registered on a node, the scheduler knows no limit for it, and can place more pods with
  volumes there than the instance can attach.
fix: >-
  Add `{key: ebs.csi.aws.com/agent-not-ready, effect: NoExecute}` to the NodePool's `startupTaints`, which the driver
  removes when it is ready. That replaces the pool's nodes through drift.
ask: [nodepool, pod-events]
sources:
  - https://karpenter.sh/docs/troubleshooting/#pods-were-scheduled-due-to-a-race-condition-in-kubernetes
  - https://karpenter.sh/docs/troubleshooting/#pods-using-pvcs-can-hit-volume-limits-and-fail-to-scale-up
examples:
  - expect: possible
    text: |
      Warning  FailedAttachVolume  pod/db-3  AttachVolume.Attach failed for volume "pvc-1": attachment of disk "vol-1" failed, expected device to be attached but was attaching
  - expect: none
    text: |
      Warning  FailedAttachVolume  pod/db-3  Multi-Attach error for volume "pvc-1"
