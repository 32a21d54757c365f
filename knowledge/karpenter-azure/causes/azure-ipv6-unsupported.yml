title: Karpenter doesn't support IPv6 clusters on AKS
kind: by-design
possible:
  - all:
      - any: [{ words: [dual stack cluster|dualstack cluster|ipv6 cluster|dual stack aks|cluster dual stack] }, { regex: '--ip-families\W+\S*ipv6' }]
      - symptom: [node-never-joins, node-not-ready, pod-network-broken, node-not-launched]
  - words: [node|pod, no ipv6|not get ipv6|not have ipv6|only ipv4|only get ipv4]
  - about: ["ipv6|dual stack|dualstack"]
affected: { karpenter-azure: "<=1.14.2" }
cause: >-
  IPv6 clusters are among the provider's documented limitations.
fix: >-
  Scale such a cluster with the cluster autoscaler on ordinary node pools, or use Karpenter on an IPv4 cluster.
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/README.md#known-limitations
examples:
  - expect: possible
    text: On our dual-stack cluster, the new nodes never join.
  - expect: none
    text: The new nodes never join. IPv6 is off everywhere.
  - expect: possible
    title: "Dual-stack clusters"
    text: "Can NAP be turned on for one?"
