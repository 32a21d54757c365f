title: A newer AMI matches the EC2NodeClass, so its nodes are replaced
kind: by-design
possible:
  - all:
      - log: AMIDrift
      - not: { symptom: [node-not-removed, drain-hangs, node-never-joins] }
      - not: { words: ["drift|drifted", "not replace|not disrupt|not happen|not trigger|not detect|stuck|budget"] }
  - all:
      - regex: 'alias\W+(al2|al2023|bottlerocket|windows20\d\d)@latest'
      - words: ["node", "drift|drifted|replaced|recreated|rotated", "no change|without any change|without change|not change anything|overnight|suddenly|unexpectedly"]
      - not: { regex: 'reason\W{1,6}(expired|underutilized|empty)|(NodePool|Requirements)Drifted|(NodeClass|Subnet|SecurityGroup|CapacityReservation)Drift' }
  - all:
      - about: ["new ami|ami release|ami update|ami upgrade|update ami|upgrade ami|latest ami|al2023@latest|bottlerocket@latest|wildcard", "ami|amiSelectorTerms|alias", "drift|replaced|recreated|rolled|rotated|recycled", "automatically|unexpectedly|suddenly|without warning|avoid|prevent|controlled manner|controlled way|disable|every week|every time"]
      - not: { symptom: [node-not-removed, drain-hangs, node-never-joins] }
      - not: { words: ["not drift|not detect|not pick up|not trigger"] }
unless:
  - words: ["drift", "loop|endless|infinite"]
  - words: ["budget", "ignore|not respect|not honor|although|despite|outside"]
topic: "pinned ami version|pinned our ami"
overrides: [karpenter-drift-replaces-nodes]
cause: >-
  With `@latest`, a wildcard or tags, every newly published image drifts the nodes that run an older one. With any
  alias, so does an upgrade of the control plane.
fix: >-
  Pin a release, as in `alias: al2023@v20240807`, and raise it when you choose; nodes then get OS patches only when
  you do. A disruption budget with `reasons: [Drifted]` sets the pace and the hours.
ask: [ec2nodeclass]
sources:
  - https://karpenter.sh/docs/tasks/managing-amis/#pinning-amis
  - https://karpenter.sh/docs/faq/#how-do-i-upgrade-an-eks-cluster-with-karpenter
  - https://github.com/aws/karpenter-provider-aws/issues/6632
examples:
  - expect: possible
    text: |
      Why were these nodes replaced?
      {"level":"DEBUG","logger":"controller","message":"marking drifted","reason":"AMIDrift"}
  - expect: none
    text: |
      {"level":"DEBUG","logger":"controller","message":"marking drifted","reason":"NodePoolDrifted"}
  - expect: none
    title: "Replacement node fails to join after we changed the AMI"
    text: |
      We switched to our own AMI on purpose. The new nodes never join the cluster.
      ```
      {"level":"DEBUG","message":"marking drifted","reason":"AMIDrift"}
      ```
  - expect: possible
    title: "How do I keep a new AMI from rolling the cluster?"
    text: "All nodes were replaced during business hours, which we want to avoid."
  - expect: none
    title: "New AMI and drift"
    text: "The controller marks one node as drifted, and then crashes."
