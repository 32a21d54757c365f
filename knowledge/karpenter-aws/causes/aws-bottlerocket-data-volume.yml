title: Bottlerocket keeps images and pod data on its second volume
kind: by-design
possible:
  - all:
      - any:
          - words: [bottlerocket]
          - field: { spec.amiFamily: Bottlerocket }
          - field: { spec.amiSelectorTerms.alias: "bottlerocket@<*>" }
      - field: { spec.blockDeviceMappings.deviceName: /dev/xvda }
      - not: { log: /dev/xvdb }
      - any:
          - words: [disk pressure|DiskPressure|disk-pressure|out of disk|disk full]
          - words: [volumeSize|volume size|disk size|larger volume|larger root volume, ignore|not apply|not reflect|not provision|no effect]
          - log: no space left on device
          - symptom: disk-size-wrong
  - all:
      - about: ["volumeSize|volume size|disk size|disk space|storage size|root volume|root disk|root partition|blockDeviceMappings|block device mapping|ephemeral storage|disk pressure|DiskPressure", "bottlerocket"]
      - not:
          any:
            - log: "/dev/xvdb"
            - log: "instanceStorePolicy"
            - words: ["raid0|nvme|instance store|kms|encrypted|snapshot"]
topic: "set xvdb|increase xvdb|increase data volume"
cause: >-
  On Bottlerocket `/dev/xvda` holds only the system, whose partitions have a fixed size. Images, logs and ephemeral
  storage are on `/dev/xvdb`.
fix: >-
  In `blockDeviceMappings`, list both devices and give the space to `/dev/xvdb`; 4Gi is the default for `/dev/xvda`.
  The change replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specblockdevicemappings
  - https://github.com/aws/karpenter-provider-aws/issues/6214
examples:
  - expect: possible
    text: |
      The nodes come under disk pressure long before 200Gi is used.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: Bottlerocket
        blockDeviceMappings:
          - deviceName: /dev/xvda
            ebs:
              volumeSize: 200Gi
      ```
  - expect: none
    text: |
      The nodes come under disk pressure long before 200Gi is used.
      ```yaml
      kind: EC2NodeClass
      spec:
        amiFamily: AL2023
        blockDeviceMappings:
          - deviceName: /dev/xvda
            ebs:
              volumeSize: 200Gi
      ```
  - expect: possible
    title: "Where did my disk space go?"
    text: "I gave the Bottlerocket nodes 200Gi, and pods still see a small file system."
  - expect: none
    title: "Root volume encryption on Bottlerocket"
    text: "The volume should use our KMS key."
