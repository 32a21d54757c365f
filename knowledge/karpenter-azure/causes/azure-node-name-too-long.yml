title: A long NodePool name makes a node name that is too long
kind: bug
possible:
  - all:
      - words: [node name|machine name|hostname|nodepool name, too long|63 character|64 character|long name]
      - any: [{ managed: true }, { log: aksmachineapi<*> }, { log: AKS machine }]
  - all:
      - version: { karpenter-azure: ">=1.7.0 <1.12.1" }
      - symptom: [node-never-joins, node-not-launched]
      - words: ["long nodepool name|nodepool name long|nodepool with long name|shorter name"]
affected: { karpenter-azure: ">=1.7.0" }
fixed: { karpenter-azure: ["1.12.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1691
cause: >-
  With the AKS machine API, Karpenter shortened a machine's name to 35 characters, one too many for the node's name to stay
  within 63.
workaround: >-
  Use a NodePool whose name has at most 28 characters. Deleting the old NodePool drains and deletes its nodes.
fix: >-
  Fixed releases shorten the name enough by themselves.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1691
examples:
  - expect: possible
    text: We use NAP, and one pool gets no nodes because the node name is too long.
  - expect: none
    text: We use NAP, and a new node takes too long to start.
