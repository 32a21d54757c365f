title: The account has reached its limit of launch templates
kind: environment
likely:
  - log: MaxTemplateLimitExceeded
possible:
  - words: ["launch template", "quota|account limit", "exhaust|exceed|reach|hit"]
  - about: ["launch template", "thousands|5000|pile up|accumulate|too many launch template"]
cause: >-
  Karpenter makes launch templates as it needs them and deletes them when they are unused. They pile up while
  deletions fail, and the limit is shared with everything else in the region.
fix: >-
  Look for `failed to delete launch template` in the controller's log. Templates named `karpenter.k8s.aws/*` can be
  deleted; running instances aren't affected, and Karpenter makes the ones it needs again.
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/providers/launchtemplate/launchtemplate.go
  - https://github.com/aws/karpenter-provider-aws/issues/8686
examples:
  - expect: likely
    text: |
      {"level":"ERROR","logger":"controller","message":"Reconciler error","error":"creating launch template, operation error EC2: CreateLaunchTemplate, api error MaxTemplateLimitExceeded"}
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"deleted launch template"}
