title: The EC2NodeClass doesn't select its AMI as v1 requires
kind: misconfiguration
likely:
  - log: "spec.amiSelectorTerms: Required value"
  - log: must specify amiFamily if amiSelectorTerms does not contain an alias
  - log: 'spec.amiFamily: Unsupported value: "Ubuntu"'
  - log: "'alias' is mutually exclusive, cannot be set with a combination of other"
  - log: "if set, amiFamily must be <*> or 'Custom' when using"
  - log: "expected at least one, got none, ['tags', 'id', 'name', 'alias'"
possible:
  - words: ["amiSelectorTerms", "required|mandatory", "v1|1.0|upgrade|migration"]
  - words: ["ubuntu", "amiFamily|ami family", "unsupported|not support|invalid|dropped|ubuntu removed|family removed"]
  - all:
      - symptom: nodeclass-rejected
      - field: { kind: EC2NodeClass, apiVersion: karpenter.k8s.aws/v1, spec.amiSelectorTerms: null }
  - all:
      - version: { karpenter-aws: ">=1.0.0" }
      - field: { spec.amiFamily: Ubuntu }
  - about: ["ubuntu", "amiFamily|ami family|alias", "v1|how|support"]
cause: >-
  From 1.0, `amiFamily` no longer finds an image, so `amiSelectorTerms` is required. It holds either one `alias` and
  nothing else, or ids, names and tags together with an `amiFamily`. The Ubuntu family is gone.
fix: >-
  For EKS images, write `amiSelectorTerms: [{alias: al2023@<version>}]` and leave `amiFamily` out. For other images,
  select them and set `amiFamily`; the migration guide uses `AL2` for Ubuntu. A different image replaces the class's
  nodes through drift.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#ubuntu-amifamily-removed
  - https://github.com/awslabs/eksdemo/issues/249
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-100
examples:
  - expect: likely
    text: 'The EC2NodeClass "web" is invalid: spec.amiSelectorTerms: Required value'
  - expect: none
    text: 'The EC2NodeClass "web" is invalid: spec.subnetSelectorTerms: Required value'
  - expect: possible
    title: "Ubuntu with the v1 API?"
    text: "Which amiFamily do I write now?"
