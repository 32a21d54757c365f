title: The AMI alias isn't of the form family@version
kind: misconfiguration
likely:
  - log: "'alias' is improperly formatted, must match the format 'family@version'"
  - log: "family is not supported, must be one of the following: 'al2'"
  - log: windows families may only specify version 'latest'
cause: >-
  An alias is a family such as `al2023` or `bottlerocket`, an `@`, and `latest` or a release such as `v20240807`. The
  guide's manifest leaves the version empty when `ALIAS_VERSION` isn't set, and Windows can't be pinned.
fix: >-
  Write the alias out, as in `al2023@v20240807` or `windows2022@latest`; the linked section has commands that list the
  releases. Select other images by `name` or `id`.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specamiselectorterms
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec.amiSelectorTerms[0].alias: Invalid value: "string": 'alias' is improperly formatted, must match the format 'family@version'
  - expect: none
    text: |
      Which alias do I need for Bottlerocket with GPUs?
