title: Changing the AKSNodeClass's tags replaces its nodes
kind: bug
possible:
  - words: [change tag|add tag|update tag|tag change|edit tag, node, replace|recreate|drift|roll]
  - all:
      - version: { karpenter-azure: "<1.6.2" }
      - about: ["tags", "drift|drifted|replaced|recreated", "change|add|update|edit"]
      - not: { words: ["image tag"] }
fixed: { karpenter-azure: ["1.6.2"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1072
cause: >-
  Tags counted towards the hash by which Karpenter finds drifted nodes.
workaround: >-
  Change tags when a replacement of that class's nodes suits you, or pace it with a disruption budget.
fix: >-
  Fixed releases update the tags on the running VMs.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1072
examples:
  - expect: possible
    text: |
      Karpenter version: 1.5.5

      When we add a tag to the class, all its nodes are replaced.
  - expect: none
    text: |
      Karpenter version: 1.5.5

      The nodes that were replaced have the right tags.
