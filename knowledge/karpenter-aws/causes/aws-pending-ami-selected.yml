title: An AMI is selected before it is available
kind: bug
possible:
  - all:
      - log: InvalidAMIID.Unavailable
      - log: <*>fleet<*>
  - about: ["ami", "pending ami|pending state|still pending|failed state|still being built|still being copied|not available state", "select|pick|use|resolve", "image builder|packer|built|copied|ami state|pending ami|ami in pending|ami still pending|ami in failed"]
fixed: { karpenter-aws: ["1.2.2", "1.3.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/7672
cause: >-
  Selecting by name or tags took the newest image whatever its state, so one that was still being built or copied, or
  had failed, was used for launches.
workaround: >-
  Select by a tag that your pipeline sets only once the image is available.
fix: >-
  The fixed releases consider only images in the state `available`.
ask: [ec2nodeclass]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/7672
examples:
  - expect: possible
    text: |
      Karpenter version: 1.1.1

      Karpenter picks our new AMI while it is still pending, and launches fail until the copy is done.
  - expect: none
    text: |
      Karpenter version: 1.1.1

      Karpenter picks the right AMI, but the pod waits a long time.
