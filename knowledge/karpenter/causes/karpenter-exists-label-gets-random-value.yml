title: A custom label with the operator Exists gets a random value
kind: by-design
possible:
  - words: [label, "random value|random number|random string|random digits|numeric value", "node|nodeclaim|exists"]
cause: The node has to meet every requirement of its NodePool. If no pod asks for a value of that label, Karpenter makes one up.
fix: Select a value in every pod that uses this NodePool, or list the allowed values with `In`.
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#exists-operator
examples:
  - expect: possible
    text: The team label on some nodes has a random number as its value.
  - expect: none
    text: The team label is missing on some nodes.
