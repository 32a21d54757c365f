title: A volume in blockDeviceMappings is smaller than the AMI's snapshot
kind: misconfiguration
likely:
  - log: Volume of size <*> is smaller than snapshot
possible:
  - about: ["volume|volumeSize|disk", "smaller than|too small", "snapshot"]
unless:
  - log: failed to provision volume with StorageClass
cause: >-
  EC2 can't make a volume smaller than the snapshot that it starts from. GPU and custom images often have larger
  snapshots than the standard one.
fix: >-
  In the EC2NodeClass's `blockDeviceMappings`, set that device's `volumeSize` to at least the size in the error, in
  `Gi`. The change replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specblockdevicemappings
  - https://github.com/aws/karpenter-provider-aws/issues/5283
  - https://github.com/aws/karpenter-provider-aws/issues/3302
examples:
  - expect: likely
    text: |
      launching nodeclaim, creating instance, with fleet error(s), InvalidBlockDeviceMapping: Volume of size 20GB is smaller than snapshot 'snap-0123456789abcdef0', expect size>= 75GB
  - expect: none
    text: |
      launching nodeclaim, creating instance, with fleet error(s), InvalidBlockDeviceMapping: Invalid device name /dev/xvda
