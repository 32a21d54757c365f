title: The controller can't reach IAM to manage the instance profile
kind: environment
likely:
  - log: "https://iam.amazonaws.com/: dial tcp"
  - log: "instance profile<*>https://iam.<*>: i/o timeout"
  - log: "IAM: GetInstanceProfile, exceeded maximum number of attempts<*>StatusCode: 0"
possible:
  - all:
      - words: [private cluster|private eks|private vpc|isolated vpc|air-gapped|airgapped|no internet|without internet]
      - words:
          - not resolve instance profile|not create instance profile|not resolve its instance profile|instance profile time out|instance profile timeout
      - not: { log: AccessDenied }
  - all:
      - about: ["private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet", "iam api|iam endpoint|iam.amazonaws.com|instance profile"]
      - not:
          any:
            - log: "AccessDenied<*>"
            - log: "ListInstanceProfiles"
            - log: "instanceProfile: <*>"
  - all:
      - symptom: nodeclass-not-ready
      - words: ["private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet"]
      - field: { kind: EC2NodeClass, spec.role: "<*>" }
unless:
  - log: lookup iam.amazonaws.com
  - log: "IAM: ListInstanceProfiles"
topic: "set instanceProfile"
affected: { karpenter-aws: ">=0.32.0" }
cause: >-
  With `spec.role` in the EC2NodeClass, Karpenter creates and reads the instance profile through the IAM API, and this
  VPC has no route to it.
fix: >-
  Make a profile yourself with `aws iam create-instance-profile` and `aws iam add-role-to-instance-profile`, and name
  it in `spec.instanceProfile` (0.32.2 or later) in place of `spec.role`. Before 1.7 that switch needs a new
  EC2NodeClass.
ask: [ec2nodeclass, controller-log]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specinstanceprofile
  - https://github.com/aws/karpenter-provider-aws/issues/4985
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2024-10-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","error":"creating instance profile, getting instance profile \"demo_1234\", RequestError: send request failed\ncaused by: Post \"https://iam.amazonaws.com/\": dial tcp 192.0.2.18:443: i/o timeout"}
  - expect: none
    text: |
      {"level":"ERROR","time":"2025-10-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","error":"listing instance profiles, operation error IAM: ListInstanceProfiles, exceeded maximum number of attempts, 3, https response error StatusCode: 0, RequestID: , request send failed, Post \"https://iam.amazonaws.com/\": dial tcp 192.0.2.18:443: i/o timeout"}
  - expect: possible
    text: Our VPC has no internet access. The EC2NodeClass can't resolve its instance profile.
  - expect: possible
    title: "Setup in an air-gapped VPC"
    text: "The class waits for its instance profile for ever."
