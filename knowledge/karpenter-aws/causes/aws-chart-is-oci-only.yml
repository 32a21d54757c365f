title: The chart is in an OCI registry, not a Helm repository
kind: misconfiguration
likely:
  - log: "public.ecr.aws/karpenter<*> is not a valid chart repository"
  - log: "not found in https://charts.karpenter.sh"
  - log: not found in karpenter index<*>no chart version found for karpenter-<*>
possible:
  # Only charts older than 0.19 print this; a new install gets one from the frozen repository.
  - all:
      - log: not a valid CLUSTER_ENDPOINT URL; CLUSTER_NAME is required
      - regex: 'charts\.karpenter\.sh|install karpenter karpenter/karpenter'
  - words: [charts.karpenter.sh|helm repo|helm repository|chart repository|helm search|artifacthub|artifact hub, 0.16.3|v0.16.3, only|latest|newest|last]
  - words: [helm repo add, oci|public.ecr.aws, fail|error|not work]
  - words:
      - oci
      - not valid chart repository|not valid helm repository|invalid chart repository|not add repo|not add helm repo|not add repository|rejected as chart repository
  - words:
      - chart|helm
      - newer than 0.16.3|newer than v0.16.3|after 0.16.3|after v0.16.3|stop at 0.16.3|stop at v0.16.3|up to 0.16.3
  - about: ["charts.karpenter.sh|index.yaml"]
  - all:
      - about: ["helm repo|helm repository|chart repository|helm search|helm index|artifacthub|artifact hub", "outdated|out of date|not updated|old version|latest version|newer version|new version|recent version"]
      - not: { log: "oci://public.ecr.aws" }
  - all:
      - regex: 'helm (install|upgrade|template|pull) .*\bkarpenter/karpenter(-crd)?( |$)'
      - log: "charts.karpenter.sh"
      - symptom: [install-fails, controller-crashes]
cause: >-
  Charts from 0.17.0 on exist only at `oci://public.ecr.aws/karpenter`, which `helm repo add` and `--repo`
  can't read. The old repository at charts.karpenter.sh ends at 0.16.3.
fix: >-
  With Helm 3.8 or later, run `helm upgrade --install karpenter oci://public.ecr.aws/karpenter/karpenter --version
  <version>` with your namespace and values. Write the version with a `v` up to 0.34, and without from 0.35.0. If an
  older Karpenter is running, follow the upgrade guide first.
sources:
  - https://karpenter.sh/docs/troubleshooting/#helm-error-when-pulling-the-chart
  - https://github.com/aws/karpenter-provider-aws/issues/3690
  - https://github.com/aws/karpenter-provider-aws/issues/2729
  - https://github.com/aws/karpenter-provider-aws/issues/3091
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0170
examples:
  - expect: likely
    text: |
      $ helm repo add karpenter oci://public.ecr.aws/karpenter
      Error: looks like "oci://public.ecr.aws/karpenter" is not a valid chart repository or cannot be reached: object required
  - expect: none
    text: |
      Error: looks like "https://charts.example.com/platform" is not a valid chart repository or cannot be reached: 404 Not Found
  - expect: likely
    text: |
      Error: chart "karpenter" matching 1.2.0 not found in karpenter index. (try 'helm repo update'): no chart version found for karpenter-1.2.0
  - expect: possible
    text: Helm says that the OCI address is not a valid repository, so I can't add the repo.
  - expect: possible
    text: I can't see any chart newer than 0.16.3.
  - expect: possible
    title: "Helm repo looks abandoned"
    text: "Where do I get a recent version of the chart?"
