title: The EC2NodeClass's selector finds no AMI
kind: misconfiguration
likely:
  - log: AMISelector did not match any AMIs
  - log: no amis exist given constraints
possible:
  - log: AMIsReady=False
  - words: ["amiSelectorTerms|ami selector|amiSelector", "not find|not discover|not resolve|not match any|find no|match no"]
  - about: ["shared ami|ami shared|cross-account ami|ami from another account|ami in another account|ami from different account|ami owned by another", "not find|not discover|not resolve|not select|not work|not ready|not match|not see|no ami|not pick"]
  - all:
      - symptom: nodeclass-not-ready
      - about: ["custom ami|own ami|private ami|golden ami|amiSelectorTerms|ami selector"]
      - not: { regex: 'Validation(Succeeded|Failed)|AuthCheckFailed' }
unless:
  - field: { spec.amiSelectorTerms.alias: "<*>" }
  - log: AMIs for alias
  - log: AL2 aliases are no longer supported
  - log: UnsupportedAlias
cause: >-
  No available image in this region fits `amiSelectorTerms`. An id is valid in one region only, a `name` without
  `owner` finds only your own and Amazon's images, and tags aren't visible to the accounts that an image is shared
  with.
fix: >-
  Try the same id, name or tags with `aws ec2 describe-images` in the controller's account and region. For a shared
  image, select by `name` and `owner`; for an EKS image, use `alias: al2023@<version>`.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
  - https://github.com/aws/karpenter-provider-aws/issues/5013
examples:
  - expect: likely
    text: |
      Message:  AMISelector did not match any AMIs
      Reason:   AMINotFound
      Status:   False
      Type:     AMIsReady
  - expect: none
    text: |
      {"level":"DEBUG","time":"2025-03-04T10:00:05.000Z","logger":"controller","message":"discovered amis","ids":["ami-0123456789abcdef0"]}
  - expect: possible
    title: "Using an AMI shared from our build account"
    text: "We select it by its tags. The class lists no AMIs at all."
  - expect: none
    title: "Custom AMI boots slowly"
    text: "It needs five minutes until the kubelet starts."
