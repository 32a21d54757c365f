title: A selector term mixes fields that exclude each other, or is empty
kind: misconfiguration
likely:
  - log: "SelectorTerms: Invalid value: <*>'id' is mutually exclusive"
  - log: "SelectorTerms: Invalid value: <*>'name' is mutually exclusive"
  - log: "SelectorTerms: Invalid value: <*>expected at least one, got none"
  - regex: 'SelectorTerms.*(''(id|name)'' is mutually exclusive|expected at least one, got none|empty tag keys or values aren.t supported)'
  - regex: '(subnet|securityGroup)SelectorTerms cannot be empty'
cause: >-
  The fields of one term must all hold, so `id` (and a security group's `name`) has to stand alone, and no term or tag
  value may be empty.
fix: >-
  Write each id as a list item of its own, beginning with `-`, and check that your template fills in every tag value.
  Use `"*"` to accept any value.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsubnetselectorterms
  - https://karpenter.sh/docs/concepts/nodeclasses/#specsecuritygroupselectorterms
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec.subnetSelectorTerms: Invalid value: "array": 'id' is mutually exclusive, cannot be set with a combination of other fields in a subnet selector term
  - expect: none
    text: |
      Can subnetSelectorTerms take several ids?
