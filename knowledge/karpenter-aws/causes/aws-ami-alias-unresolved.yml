title: The AMI alias can't be resolved for this cluster
kind: misconfiguration
likely:
  - log: failed to discover any AMIs for alias
  - log: failed to discover AMIs for alias
  - log: AL2 aliases are no longer supported
  - log: "reason: UnsupportedAlias"
possible:
  - all:
      - regex: 'alias\W+al2@'
      - version: { kubernetes: ">=1.33" }
      - symptom: [nodeclass-not-ready, node-not-launched]
  - about: ["alias", "ami|amiSelectorTerms|al2023|al2|bottlerocket", "not resolve|not discover|not found|no ami|not ready|not become ready|AMIsReady"]
  - all:
      - about: ["al2|amazon linux 2"]
      - any:
          - version: { kubernetes: ">=1.33" }
          - about: ["al2|amazon linux 2", "1.33|v1.33|1.34|v1.34|1.35|v1.35"]
      - not: { words: ["al2023|amazon linux 2023|bottlerocket", "migrate|switch|move|change"] }
  - all:
      - field: { spec.amiSelectorTerms.alias: "<*>" }
      - any:
          - log: "AMIsReady=False"
          - log: "AMIsReady=Unknown"
          - field: { "status.conditions[AMIsReady].status": "False" }
      - not: { regex: '(Subnets|SecurityGroups)Ready=(False|Unknown)' }
cause: >-
  An alias is looked up in SSM, and the error from that look-up isn't shown. Known reasons are a controller role
  without `ssm:GetParameter`, a pinned release that was never built for your Kubernetes version, and `al2` on 1.33 or
  later, for which there are no AL2 images.
fix: >-
  Check that the controller's role may call `ssm:GetParameter` and that its pod can reach SSM; a look-up from your own
  shell proves neither. If you pinned a release, check that it exists, for AL2023 with `aws ssm get-parameters-by-path
  --recursive --path /aws/service/eks/optimized-ami/<kubernetes version>/amazon-linux-2023/`.
ask: [ec2nodeclass, kubernetes-version]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
  - https://github.com/aws/karpenter-provider-aws/issues/7544
  - https://github.com/aws/karpenter-provider-aws/issues/8564
  - https://karpenter.sh/docs/concepts/nodeclasses/#al2
examples:
  - expect: likely
    text: |
      {"level":"ERROR","time":"2025-07-04T10:00:05.000Z","logger":"controller","message":"Reconciler error","controller":"nodeclass","error":"getting amis, getting AMI queries, failed to discover any AMIs for alias (alias=al2023@v20240807)"}
  - expect: none
    text: |
      The EC2NodeClass "web" is invalid: spec.amiSelectorTerms[0].alias: Invalid value: "string": 'alias' is improperly formatted, must match the format 'family@version'
  - expect: possible
    text: Our EC2NodeClass with an AMI alias never becomes ready.
  - expect: possible
    text: Since the cluster moved to 1.33, al2@latest doesn't work.
  - expect: possible
    title: "No more AL2 nodes since EKS 1.33"
    text: "We moved the control plane up last night, and pods have been waiting since."
  - expect: none
    title: "AL2 nodes take long to boot"
    text: |
      They need four minutes.
      Kubernetes Version: 1.30
