title: The extra pods of a rolling update get a node of their own
kind: by-design
topic: maxSurge
possible:
  - all:
      - words: ["rollout|rolling update|rollout restart|redeploy|every deploy|each deploy|update deployment", "new node|extra node|additional node|another node", "launch|provision|create|spin up|add|trigger"]
      - words: ["node", "empty|remove|consolidate|delete|terminate|churn"]
      - not: { words: [pending] }
  - all:
      - about: [rollout|rolling update|rolling deploy|rolling deployment|redeploy|every deploy|each deploy|every deployment|each release, new node|extra node|additional node|node churn, consolidation|consolidate|underutilized|evict again|restart twice|evicted twice|churn]
      - not: { words: [pending|drift|drifted|ami|image] }
cause: Consolidation leaves little room on the nodes, so the surge pods of a rollout need a new one. When the old pods are gone, Karpenter consolidates again.
fix: 'Set `maxSurge: 0` where the workload can lose a replica for a moment, or raise `consolidateAfter`, so that the spare room lasts between rollouts.'
sources:
  - https://karpenter.sh/docs/faq/#why-do-i-sometimes-see-an-extra-node-get-launched-when-updating-a-deployment-that-remains-empty-and-is-later-removed
examples:
  - expect: possible
    text: Each rolling update launches an extra node. A minute later a node is removed again.
  - expect: none
    text: The rolling update of our Deployment is slow.
  - expect: possible
    title: Every deploy moves our pods twice
    text: First they go to a new node. Five minutes later consolidation takes it away.
