title: The EC2NodeClass needs exactly one of role and instanceProfile
kind: misconfiguration
likely:
  - log: must specify exactly one of ['role', 'instanceProfile']
  - log: "spec.role: Invalid value: <*>role cannot be empty"
  - log: "spec.instanceProfile: Invalid value: <*>instanceProfile cannot be empty"
possible:
  - words: ["role", "instanceProfile", "exactly one|mutually exclusive"]
cause: >-
  The manifest sets both, neither, or an empty one, as happens when a template's variable has no value.
fix: >-
  Set `spec.role` to the node role's name, or `spec.instanceProfile` to the name of a profile that you manage, and
  leave the other out.
sources:
  - https://karpenter.sh/docs/concepts/nodeclasses/#specrole
examples:
  - expect: likely
    text: |
      The EC2NodeClass "web" is invalid: spec: Invalid value: "object": must specify exactly one of ['role', 'instanceProfile']
  - expect: none
    text: |
      Should I use role or instanceProfile in the EC2NodeClass?
