title: The outbound type of a cluster with Karpenter can't be changed
kind: by-design
possible:
  - words: [change outbound type|change outboundType|switch outbound type|update outbound type|update outboundType|migrate outbound type|outbound type change|outboundType change]
  - about: ["outbound type|outboundType", "change|switch|update|migrate"]
cause: >-
  Every outbound type works, but changing it after the cluster was created is a documented limitation.
fix: >-
  Keep the type that the cluster was created with, or create a new cluster with the one that you need.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
examples:
  - expect: possible
    text: After we changed the outbound type to a NAT gateway, the nodes lost their way out.
  - expect: none
    text: Our outbound type is userDefinedRouting.
  - expect: possible
    title: "Outbound type of an existing cluster"
    text: "We want to switch to a NAT gateway."
