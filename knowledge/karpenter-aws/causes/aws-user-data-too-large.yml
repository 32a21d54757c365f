title: The merged user data is larger than EC2 allows
kind: misconfiguration
likely:
  - log: User data is limited to
  - log: UserDataSizeLimitExceeded
  - log: rejected the rendered user data as too large
  - log: Rendered user data exceeds the EC2 user data size limit
possible:
  - words: ["userdata|user data", "too large|too big|too long|16kb|16 kb|16384|size limit"]
cause: >-
  EC2's limit of 16 KB applies to your `userData` together with what Karpenter adds, which includes the cluster's CA
  certificate, labels and taints.
fix: >-
  Move long scripts and certificates into the AMI, or have a short script download them. The change replaces the
  class's existing nodes through drift.
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/errors/errors.go
  - https://karpenter.sh/docs/concepts/nodeclasses/#specuserdata
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating launch template, operation error EC2: CreateLaunchTemplate, api error InvalidUserData.Malformed: User data is limited to 16384 bytes."}
  - expect: none
    text: |
      Where can I see the user data that a node was started with?
