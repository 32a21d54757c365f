title: On Bottlerocket, Karpenter's own RAID0 set-up stops the boot
kind: misconfiguration
possible:
  - all:
      - log: bottlerocket<*>
      - any:
          - field: { spec.instanceStorePolicy: RAID0 }
          - words: ["instanceStorePolicy|RAID0"]
      - any:
          - symptom: node-never-joins
          - words: ["bootstrap|boot", "fail"]
  - all:
      - symptom: node-never-joins
      - any:
          - words: ["bottlerocket"]
          - field: { spec.amiFamily: Bottlerocket }
          - field: { spec.amiSelectorTerms.alias: "bottlerocket@<*>" }
      - regex: 'apiclient.*ephemeral-storage|bootstrap-containers\.\S*(disk|nvme|raid)'
      - log: "instanceStorePolicy"
affected: { karpenter-aws: ">=1.1.0" }
cause: >-
  From 1.1, `instanceStorePolicy: RAID0` adds an essential bootstrap command that sets up the local disks. It needs
  Bottlerocket 1.22.0 or later, and clashes with commands of your own for the same disks.
fix: >-
  Take any `apiclient ephemeral-storage` commands out of `userData`, and select Bottlerocket 1.22.0 or later. Either
  change replaces the class's existing nodes through drift.
ask: [ec2nodeclass, console-output]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-110
  - https://github.com/kubernetes-sigs/karpenter/issues/2282
  - https://github.com/aws/karpenter-provider-aws/pull/8563
examples:
  - expect: possible
    text: |
      Karpenter version: 1.4.0

      Since the upgrade, Bottlerocket nodes with instanceStorePolicy RAID0 never join.
  - expect: none
    text: |
      Karpenter version: 1.4.0

      Does RAID0 work on Bottlerocket?
