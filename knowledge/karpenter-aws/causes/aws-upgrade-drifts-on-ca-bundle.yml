title: Upgrading to 1.12 marks existing nodes as drifted
kind: by-design
possible:
  - all:
      - words: [upgrade|upgrading|update, 1.12|v1.12|1.12.0|v1.12.0|1.12.1|v1.12.1|1.12.2|v1.12.2, drift|drifted|NodeClassDrift]
      - version: { karpenter-aws: ">=1.12.0" }
  - all:
      - version: { karpenter-aws: ">=1.12.0" }
      - log: NodeClassDrift
      - words: [after upgrade|since upgrade|upgrade karpenter|karpenter upgrade]
      - words: [1.11|1.10|1.9|1.8|v1.11|v1.10|v1.9|v1.8]
  - all:
      - version: { karpenter-aws: ">=1.12.0" }
      - symptom: node-replaced
      - about: ["1.12|v1.12", "upgrade|update|bump"]
  - about: ["ca bundle|caBundle", "drift|hash"]
topic: "ca bundle|caBundle"
overrides: [karpenter-drift-replaces-nodes]
cause: >-
  From 1.12 the cluster's CA bundle is part of the hash by which Karpenter compares a node with its EC2NodeClass. The
  upgrade guide warns that existing nodes are marked as drifted, and so replaced.
fix: >-
  To slow or pause the replacement, give the NodePools a disruption budget with `reasons: [Drifted]`, such as `nodes:
  "1"` or `nodes: "0"`.
ask: [nodeclaim]
sources:
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-1120
  - https://github.com/aws/karpenter-provider-aws/pull/9083
examples:
  - expect: possible
    text: |
      Karpenter version: 1.12.0
      All nodes drifted after the upgrade to 1.12.0, with the same manifests as before.
  - expect: none
    text: |
      Karpenter version: 1.12.0
      After a change of subnets, one node drifted and the others didn't.
  - expect: possible
    title: "All nodes were replaced on 1.12"
    text: |
      We only bumped the chart.
      Chart Version: 1.12.0
