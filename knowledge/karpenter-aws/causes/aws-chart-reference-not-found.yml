title: The chart isn't published under that address or version
kind: misconfiguration
likely:
  - regex: 'public\.ecr\.aws/karpenter/(karpenter|karpenter-crd|controller):v(0\.3[5-7]|1\.\d+)\.\d+"?: not found'
  - regex: 'public\.ecr\.aws/karpenter/(karpenter|karpenter-crd|controller):0\.(1[7-9]|2\d|3[0-4])\.\d+"?: not found'
  - log: "public.ecr.aws/karpenter/karpenter/karpenter:<*>: not found"
possible:
  - words: ["chart|helm", "v prefix|leading v|without v", "not find|fail|error"]
  - all:
      - regex: 'oci://public\.ecr\.aws/karpenter/karpenter(-crd)? .*--version[ =]"?v(0\.3[5-7]|1\.\d+)\.\d'
      - words: ["chart|version|tag", "not found|not exist|not available|missing|not pull"]
cause: >-
  Git tags always start with `v`, but the tags of the chart and the image dropped it in 0.35.0. Also, Terraform and
  Helmfile append the chart's name to the repository, so it must not be in both.
fix: >-
  Write the version as `1.0.0` for 0.35.0 and later, and as `v0.34.0` for earlier releases. Where repository and chart
  are separate settings, use `oci://public.ecr.aws/karpenter` and `karpenter`.
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0350
  - https://karpenter.sh/docs/troubleshooting/#helm-error-when-pulling-the-chart
  - https://github.com/aws/karpenter-provider-aws/pull/2634
examples:
  - expect: likely
    text: "Error: public.ecr.aws/karpenter/karpenter:v1.2.1: not found"
  - expect: none
    text: "Error: public.ecr.aws/karpenter/karpenter:1.2.99: not found"
