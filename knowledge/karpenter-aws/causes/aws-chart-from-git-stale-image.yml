title: The chart at a git tag deploys an older controller
kind: bug
likely:
  - all:
      - regex: 'aws/karpenter(-provider-aws)?/(blob/|tree/)?v\d+\.\d+\.\d+/charts/karpenter/(values|Chart)\.yaml'
      - words:
          - version|appVersion|image|tag
          - mismatch|not match|differ|different from|inconsistent|wrong|older|old version|previous version|outdated|not updated
possible:
  - all:
      - any:
          - log: "path: charts/karpenter"
          - log: "path: ./charts/karpenter"
          - regex: 'aws/karpenter(-provider-aws)?/archive/'
      - any:
          - words: [chart|appVersion|image|digest, mismatch|not match|differ|inconsistent|wrong|older|outdated|point to old|point to previous|still point]
          - log: is not compatible with K8s version
          - log: karpenter is not compatible with kubernetes version
  - words:
      - chart|appVersion|values.yaml|Chart.yaml|controller image
      - version|appVersion|image
      - release|git tag|tagged|release tag
      - mismatch|not match|differ|different from|inconsistent|out of sync|wrong|older|previous version
  - all:
      - regex: 'aws/karpenter(-provider-aws)?/(blob/|tree/)?v\d+\.\d+\.\d+/charts/karpenter/(values|Chart)\.yaml'
      - words: [version|appVersion|image|tag, still|different|behind|forgot|forgotten|stale]
  - words: [git tag|release tag|tagged, image|appVersion|Chart.yaml, not updated|not include|not match|outdated|point to old|point to previous|still point]
  - words:
      - chart|helm
      - git tag|release tag|release archive|from git|from github
      - older controller|older image|older version|old image|previous image|wrong image|wrong version
  - about: ["appVersion|Chart.yaml", "not bump|not update|not match|mismatch|wrong|incorrect|outdated|stale|behind|previous version|previous release|still"]
  - all:
      - about: ["chart|helm|values.yaml", "image tag|image version|controller image|controller version|app version", "still use|still point|still reference|mismatch|not match|older|outdated|previous version|versions different"]
      - not:
          any:
            - log: "oci://public.ecr.aws"
            - log: "charts.karpenter.sh"
            - words: ["0.16.3|override|digest"]
cause: >-
  A release starts when its tag is pushed, and the chart's version and image are raised only afterwards. So
  `charts/karpenter` at a tag, or in a release's source archive, names an earlier controller: at v1.0.1 it is 0.37.0.
fix: >-
  Install the published chart instead: `helm upgrade --install karpenter oci://public.ecr.aws/karpenter/karpenter
  --version <version>`, with your namespace and values. That changes the running controller, so read the upgrade guide
  from the version that really runs now.
ask: [helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/5415
  - https://github.com/aws/karpenter-provider-aws/issues/3347
  - https://github.com/aws/karpenter-provider-aws/issues/6846
examples:
  - expect: likely
    text: |
      The image in https://github.com/aws/karpenter-provider-aws/blob/v1.8.6/charts/karpenter/values.yaml is 1.8.0.
      Why is that version older than the tag?
  - expect: possible
    text: |
      Argo CD synced, but the pods run an older image than I asked for.
      ```yaml
      source:
        repoURL: https://github.com/aws/karpenter-provider-aws
        targetRevision: v1.8.6
        path: charts/karpenter
      ```
  - expect: none
    text: |
      Could the chart take a priorityClassName per replica? I see only one in
      https://github.com/aws/karpenter-provider-aws/blob/v1.8.6/charts/karpenter/values.yaml
  - expect: possible
    text: We take the chart from the git tag, and it deploys an older image.
  - expect: possible
    text: The appVersion wasn't bumped for the last release.
  - expect: possible
    title: "Chart.yaml on the 1.6.2 tag"
    text: "It still says 1.6.1, and that is what Argo CD deploys."
