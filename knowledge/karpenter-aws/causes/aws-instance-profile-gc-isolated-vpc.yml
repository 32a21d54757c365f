title: Instance profile clean-up calls IAM even from an isolated VPC
kind: bug
likely:
  - log: ListInstanceProfiles, exceeded maximum number of attempts
  - log: "IAM: ListInstanceProfiles<*>request send failed"
  - log: "listing instance profiles<*>dial tcp"
possible:
  - words: [ListInstanceProfiles|list instance profiles|instance profile garbage collection, isolated|isolatedVPC|private vpc|private cluster|air-gapped|airgapped|no internet]
  - all:
      - version: { karpenter-aws: ">=1.7.0 <1.8.3" }
      - any:
          - words: ["private cluster|private eks|private vpc|isolated vpc|isolatedVPC|air-gapped|airgapped|no internet|without internet"]
          - regex: 'isolated.?VPC\W+true'
      - about: ["iam|instance profile|instanceprofile|ListInstanceProfiles"]
unless:
  - log: "ListInstanceProfiles<*>api error Throttling"
  - log: "not authorized to perform: iam:ListInstanceProfiles"
overrides: [aws-iam-unreachable-private-vpc]
affected: { karpenter-aws: ">=1.7.0" }
fixed: { karpenter-aws: ["1.8.3"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8617
cause: >-
  1.7 added a controller that lists instance profiles in order to delete unused ones. It ran even with `isolatedVPC`
  on, where IAM can't be reached, so the call fails whatever the permissions are.
workaround: >-
  Give the controller a route to IAM, through a proxy or NAT gateway, or stay on 1.6.
fix: >-
  The fix takes effect only with `settings.isolatedVPC: true` in the Helm values, so set that too.
ask: [controller-log, helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8609
examples:
  - expect: likely
    text: |
      Karpenter version: 1.7.1
      {"level":"ERROR","time":"2025-10-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","controller":"instanceprofile.garbagecollection","error":"listing instance profiles, operation error IAM: ListInstanceProfiles, exceeded maximum number of attempts, 3, https response error StatusCode: 0, RequestID: , request send failed"}
  - expect: none
    text: |
      operation error IAM: ListInstanceProfiles, https response error StatusCode: 403, api error AccessDenied: User: arn:aws:sts::111122223333:assumed-role/scaler/1759572005 is not authorized to perform: iam:ListInstanceProfiles
  - expect: possible
    text: In our isolated VPC the controller keeps trying to list instance profiles.
  - expect: possible
    title: "IAM traffic since 1.7"
    text: |
      Our firewall reports it. This is an isolated VPC.
      Chart Version: 1.7.1
