title: settings.clusterEndpoint isn't a full URL
kind: misconfiguration
likely:
  - log: cluster endpoint URL is not valid
  - log: is not a valid cluster-endpoint URL
cause: >-
  The value needs a scheme and a host, and the controller stops at start without them.
fix: >-
  On EKS, leave it empty, and Karpenter looks it up with `eks:DescribeCluster`. Elsewhere, give the API server's
  address with `https://`.
ask: [helm-values]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0250
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/operator/options/options_validation.go
examples:
  - expect: likely
    text: |
      panic: validating options, cluster endpoint URL is not valid (cluster-endpoint=0A1B2C3D.gr7.eu-north-1.eks.amazonaws.com)
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"discovered cluster endpoint"}
