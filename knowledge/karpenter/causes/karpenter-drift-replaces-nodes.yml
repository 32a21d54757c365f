title: The nodes drifted from their NodePool, node class or image
kind: by-design
topic: drift
possible:
  - all:
      - any:
          - regex: 'reason\W{1,6}drifted'
          - log: "Disrupting NodeClaim: Drifted"
          - log: "Disrupting Node: Drifted"
          - log: "Evicted pod: Drifted"
          - log: via drift
          - log: marking drifted
          - regex: 'command\W{1,6}Drifted/'
          - regex: '\b(NodePoolDrifted|RequirementsDrifted|NodeClassDrift|AMIDrift|SubnetDrift|SecurityGroupDrift|ImageDrift|K8sVersionDrift)\b'
      - any:
          - symptom: [node-replaced, pods-disrupted]
          - words: ["node|nodeclaim|instance|vm", replace|recreate|recycle|rotate|terminate|disrupt|delete|restart|drift, unexpected|for no reason|without reason|without cause|no change|not change anything|without any change|suddenly|why|not understand|same type|same instance type]
      - not: { symptom: node-not-removed }
  - words: [drift, new ami|new image|ami release|ami update|image update, unexpected|unwanted|suddenly|outage|without warning]
  - all:
      - words:
          - karpenter
          - replace all node|recreate all node|recycle all node|rotate all node|change all node|replace every node|replace all of node|replace all our node|replace all my node
          - at once|same time|overnight|every night|every day|utc|unexpected|suddenly|for no reason
      - not: { regex: 'reason\W{1,6}(expired|underutilized|empty)|disrupting via (expiration|consolidation|emptiness)' }
      - not: { words: [expireAfter|expiration|expire, after|same time|at once, node] }
  - all:
      - symptom: node-replaced
      - regex: 'alias: \W?\w+@latest'
      - words: ["all node|all nodeclaim|every node|all our node|all of node|consolidation disabled|consolidation off"]
      - not: { regex: 'reason\W{1,6}(expired|underutilized|empty)|disrupting via (expiration|consolidation|emptiness)' }
  - all:
      - about: [new ami|ami release|ami update|latest ami|new node image|node image update|image release|control plane upgrade, node|nodeclaim, replace|recreate|recycle|rotate|roll|restart, automatically|unexpected|unexpectedly|suddenly|without warning|without notice|prevent|avoid|why|stop]
      - not: { symptom: [node-not-removed, node-never-joins, node-not-launched] }
      - not: { words: [not drift|not replace|not rotate|not roll|not update|not trigger|not detect] }
  - about: [disable drift|turn off drift|drift disable|stop drift|opt out of drift]
  - all:
      - about: [due to drift|because of drift|by drift|drift terminate|drift replace|drift delete|unexpected drift|unexpected node drift|drift without|marked as drifted|nodes drifted]
      - symptom: node-replaced
      - not: { symptom: [node-not-removed, drain-hangs] }
unless:
  - words: [drift, loop|endless|infinite|immediately|continuously|constantly|right after]
  - words: [drift|rotate|replace, only, node at time|one at time|one by one]
cause: Karpenter replaces a node that no longer matches its NodePool or node class, even by one of the same type. A newly published image or a control plane upgrade is enough, with no change on your side.
fix: 'The `Drifted` condition in `kubectl describe nodeclaim NAME` gives the reason. To pause or schedule drift, add a budget with `nodes: "0"` and `reasons: [Drifted]`. On AWS, pin the AMI version instead of using the latest. Either way, nodes then get image fixes only when you allow it.'
ask: [nodeclaim, nodepool]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#drift
  - https://karpenter.sh/docs/tasks/managing-amis/#pinning-amis
examples:
  - expect: possible
    text: |
      All nodes were suddenly replaced last night.
      ```
      {"level":"INFO","logger":"controller","message":"disrupting node(s)","reason":"drifted","decision":"replace","disrupted-node-count":1}
      ```
  - expect: none
    text: |
      I changed the subnets and the nodes were replaced, as intended, but this line names no NodePool.
      ```
      {"level":"INFO","logger":"controller","message":"disrupting node(s)","reason":"drifted","decision":"replace","disrupted-node-count":1}
      ```
  - expect: possible
    text: Karpenter replaced all our nodes overnight, though consolidation is off.
  - expect: none
    text: Karpenter replaced all our nodes at once, since every node expired after 30 days.
  - expect: possible
    title: How do I disable drift?
    text: We would like to choose the day on which nodes get a newer image.
  - expect: none
    title: New AMI is not rolled out
    text: Why are the nodes not replaced automatically?
  - expect: possible
    title: Lost all nodes to drift
    text: All nodes were replaced due to drift last night.
