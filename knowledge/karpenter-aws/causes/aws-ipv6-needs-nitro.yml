title: In an IPv6 cluster, only Nitro instance types work
kind: misconfiguration
possible:
  - all:
      - words: ["ipv6 cluster|ipv6 eks|ipv6 only|ipv6-only|cluster is ipv6|cluster uses ipv6"]
      - regex: 'type"?[:=] ?"?([cmr][1-4]|t[12]|i[23]|d2)\.\w+'
      - any:
          - symptom: [node-never-joins, node-not-ready, pod-network-broken]
          - log: fleet error(s)
  - about: ["ipv6", "non-nitro|xen|older instance|previous generation|hypervisor"]
unless:
  - log: "instance-hypervisor<*>In<*>nitro"
topic: "nitro"
cause: >-
  The VPC CNI supports IPv6 only on the Nitro hypervisor, and Karpenter doesn't leave older types out by itself.
fix: >-
  Add the requirement `{key: karpenter.k8s.aws/instance-hypervisor, operator: In, values: [nitro]}` to the NodePool.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/faq/#does-karpenter-support-ipv6
examples:
  - expect: possible
    text: |
      In our IPv6 cluster, some nodes never become ready.
      {"message":"launched nodeclaim","instance-type":"c4.large"}
  - expect: none
    text: |
      In our IPv6 cluster, some nodes never become ready.
      {"message":"launched nodeclaim","instance-type":"c6i.large"}
