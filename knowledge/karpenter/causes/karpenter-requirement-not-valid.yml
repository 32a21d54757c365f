title: A NodePool requirement's values don't fit its operator
kind: misconfiguration
likely:
  - log: requirements with operator 'In' must have a value defined
  - log: requirements operator 'Gt'<*>must have a single positive integer value
  - log: requirements with 'minValues' must have at least that many values specified
cause: "`In` needs at least one value, and at least as many as `minValues`. The comparing operators take exactly one whole number, as a string."
fix: 'Correct the requirement, as in `{ operator: Gt, values: ["4"] }`. To allow any value, use `Exists`.'
sources:
  - https://karpenter.sh/docs/concepts/nodepools/#spectemplatespecrequirements
examples:
  - expect: likely
    text: "The NodePool \"web\" is invalid: spec.template.spec.requirements: Invalid value: \"array\": requirements with operator 'In' must have a value defined"
  - expect: none
    text: "operator: In"
