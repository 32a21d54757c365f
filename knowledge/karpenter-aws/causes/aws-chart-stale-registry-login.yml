title: An expired login to ECR Public stops the chart from being pulled
kind: misconfiguration
likely:
  - log: "public.ecr.aws/v2/karpenter/<*>/manifests/<*>: 403 Forbidden"
  - log: "pulling from host public.ecr.aws failed with status code [manifests <*>]: 403 Forbidden"
  - log: "public.ecr.aws<*>Your authorization token has expired"
possible:
  - log: "login attempt to https://public.ecr.aws/v2/ failed with status: 403 Forbidden"
  - log: "public.ecr.aws/v2/karpenter/<*>/manifests/<*>: 400 Bad Request"
  - about: ["chart|helm|public.ecr.aws|ecr public|public ecr", "public.ecr.aws|ecr public|public ecr|oci registry|oci chart", "403|forbidden|token expired|expired token"]
cause: >-
  The chart needs no login, but Helm sends any token that it or Docker has stored for `public.ecr.aws`, and an expired
  one is refused.
fix: >-
  Run `helm registry logout public.ecr.aws` and `docker logout public.ecr.aws`, then try again. In Terraform, leave out
  `repository_username` and `repository_password`.
sources:
  - https://karpenter.sh/docs/troubleshooting/#helm-error-when-pulling-the-chart
  - https://github.com/aws/karpenter-provider-aws/pull/3880
  - https://github.com/aws/karpenter-provider-aws/issues/3441
examples:
  - expect: likely
    text: |
      Error: unexpected status from HEAD request to https://public.ecr.aws/v2/karpenter/karpenter/manifests/1.4.0: 403 Forbidden
  - expect: none
    text: |
      Error: unexpected status from HEAD request to https://charts.example.com/v2/karpenter/karpenter/manifests/1.4.0: 403 Forbidden
  - expect: possible
    title: "Can't pull the chart any more"
    text: "It comes from the public ECR. Since this morning the answer is 403."
