title: On Bottlerocket, RAID0 leaves the SOCI snapshotter's folder on EBS
kind: bug
possible:
  - all:
      - log: <*>soci-snapshotter<*>
      - words: ["RAID0|instanceStorePolicy|instance store|ephemeral-storage", "soci|soci-snapshotter", "not include|not mount|not bind|not use|missing"]
      - log: bottlerocket<*>
  - about: ["soci", "RAID0|instanceStorePolicy|instance store|nvme", "bottlerocket"]
affected: { karpenter-aws: ">=1.1.0" }
fixed: { karpenter-aws: ["1.8.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8478
cause: >-
  Karpenter moved a fixed list of three folders to the local disks, without `/var/lib/soci-snapshotter`.
fix: >-
  The fixed release lets Bottlerocket choose the folders, where the image is new enough for that.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8393
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.2

      On Bottlerocket, RAID0 does not include /var/lib/soci-snapshotter.
  - expect: none
    text: |
      Karpenter version: 1.6.2

      On Bottlerocket, how do I turn on the soci-snapshotter?
