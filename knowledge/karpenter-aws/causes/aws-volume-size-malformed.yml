title: A volumeSize has no unit, or one that isn't accepted
kind: misconfiguration
likely:
  - regex: 'blockDeviceMappings\[\d+\]\.ebs\.volumeSize.*(should match|must be of type string)'
possible:
  - all:
      - symptom: nodeclass-rejected
      - regex: 'volumeSize"?: ?"?\d+(GB|GiB)?"?( |$)'
cause: >-
  The size is a string with a whole number and one of `Gi`, `G`, `Ti` or `T`. A bare number and `GB` are refused.
fix: >-
  Write it as in `volumeSize: 100Gi`.
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specblockdevicemappings
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/apis/v1/ec2nodeclass.go
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec.blockDeviceMappings[0].ebs.volumeSize: Invalid value: "integer": spec.blockDeviceMappings[0].ebs.volumeSize in body must be of type string: "integer"
  - expect: none
    text: |
      Can volumeSize depend on the instance type?
