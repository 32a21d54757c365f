title: Karpenter terminates instances with its tags that have no NodeClaim
kind: by-design
possible:
  - all:
      - log: garbage collected cloudprovider instance
      - any:
          - symptom: [node-replaced, pods-disrupted]
          - words: ["instance|node", "terminate|delete|kill", "immediately|right after|shortly after|within minutes"]
  - all:
      - words: ["two clusters|both clusters|another cluster|other cluster|second cluster|each other", "terminate|delete|kill"]
      - words: ["same name|same cluster name|same clusterName"]
      - words: ["node|instance"]
cause: >-
  An instance tagged for this cluster and a NodePool counts as leaked if no NodeClaim points to it. That also hits the
  nodes of another installation with the same `settings.clusterName` in this account and region, and instances that
  copied those tags.
fix: >-
  CloudTrail's `TerminateInstances` event names the role that did it. Give each cluster its own
  `settings.clusterName`, and keep Karpenter's tags off other instances.
ask: [helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/blob/v1.14.1/pkg/controllers/nodeclaim/garbagecollection/controller.go
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-0280
examples:
  - expect: possible
    text: |
      Each instance is terminated shortly after it starts.
      {"level":"DEBUG","logger":"controller","message":"garbage collected cloudprovider instance"}
  - expect: none
    text: |
      What does this line mean for our metrics?
      {"level":"DEBUG","logger":"controller","message":"garbage collected cloudprovider instance"}
  - expect: none
    title: "Terraform deletes the wrong queue"
    text: |
      Both clusters have an SQS queue of the same name, and deleting one stack broke interruption handling.
