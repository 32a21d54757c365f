title: Karpenter takes the ephemeral storage's size from another volume
kind: misconfiguration
possible:
  - all:
      - symptom: disk-size-wrong
      - field: { spec.blockDeviceMappings.deviceName: [/dev/sda1, /dev/xvdb, /dev/xvdc, /dev/sdb, /dev/sdf] }
      - not: { regex: 'root ?Volume\W+true' }
      - not: { regex: 'bottlerocket|amiFamily\W+Windows|windows20\d\d@' }
      - any:
          - words: ["ephemeral-storage|ephemeral storage"]
          - regex: 'no instance type.*ephemeral-storage'
  - words: ["ubuntu|/dev/sda1|second volume|secondary volume|additional volume|data volume|separate volume", "ephemeral-storage|ephemeral storage", "wrong|incorrect|ignore|not count|not consider|not use|only"]
  - all:
      - about: ["ephemeral storage", "second volume|secondary volume|additional volume|separate volume|multiple volumes|two volumes|multiple block device|two block device|two disks"]
      - not: { regex: 'root ?Volume\W+true|bottlerocket' }
unless:
  - field: { spec.instanceStorePolicy: RAID0 }
topic: "set rootVolume"
overrides: [aws-ephemeral-storage-from-root-volume, aws-default-volume-too-small, karpenter-pod-fits-no-instance-type]
cause: >-
  Without `rootVolume: true`, Karpenter reads the size of `/dev/xvda` for AL2 and AL2023, assuming 20Gi if that isn't
  listed, and of the last mapping for `Custom`. It can't see where the image keeps the kubelet's data.
fix: >-
  Add `rootVolume: true` to the mapping that holds `/var/lib/kubelet`, such as `/dev/sda1` on Ubuntu. The change
  replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specblockdevicemappings
  - https://github.com/aws/karpenter-provider-aws/issues/7937
  - https://github.com/aws/karpenter-provider-aws/pull/4457
examples:
  - expect: possible
    text: |
      The NodeClaim shows the wrong ephemeral storage.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: AL2
        blockDeviceMappings:
          - deviceName: /dev/sda1
            ebs:
              volumeSize: 300Gi
      ```
  - expect: none
    text: |
      The NodeClaim shows the wrong ephemeral storage.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: AL2
        blockDeviceMappings:
          - deviceName: /dev/sda1
            rootVolume: true
            ebs:
              volumeSize: 300Gi
      ```
