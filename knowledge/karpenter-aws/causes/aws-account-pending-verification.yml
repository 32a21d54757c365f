title: AWS is still verifying the account for this region
kind: environment
likely:
  - log: AccountPendingVerification
  - regex: '(fleet error\(s\),|api error|;) PendingVerification'
  - log: request for launching resources in this region is still being verified
cause: >-
  EC2 holds back launches until AWS has verified the account's use of the region.
fix: >-
  Wait for AWS's confirmation, or ask AWS Support if it doesn't come. Karpenter retries by itself.
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/errors/errors.go
examples:
  - expect: likely
    text: |
      Reason:  AccountPendingVerification
  - expect: none
    text: |
      The pods stay pending while the image signature verification runs.
