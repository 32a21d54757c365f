title: EC2 refuses a device name in blockDeviceMappings
kind: misconfiguration
likely:
  - log: "InvalidBlockDeviceMapping: Invalid device name"
possible:
  - about: ["invalid device name|InvalidBlockDeviceMapping", "device name|deviceName"]
cause: >-
  The name doesn't suit the AMI. Typically the mapping, or the `amiFamily`'s default, uses `/dev/xvda` for an image
  whose root device is `/dev/sda1`, as Ubuntu's is.
fix: >-
  Read the image's `RootDeviceName` in `aws ec2 describe-images`, and use it in `blockDeviceMappings` with
  `rootVolume: true`. The change replaces the class's existing nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/troubleshooting/#node-not-created
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamifamily
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), InvalidBlockDeviceMapping: Invalid device name /dev/xvda"}
  - expect: none
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating instance, with fleet error(s), InvalidBlockDeviceMapping: the iops parameter is missing"}
