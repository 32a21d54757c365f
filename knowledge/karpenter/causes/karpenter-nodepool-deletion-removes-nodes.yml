title: Deleting a NodePool deletes all its nodes
kind: by-design
possible:
  - words: ["delete nodepool|rename nodepool|recreate nodepool|nodepool deleted|nodepool renamed|nodepool recreated|nodepool pruned|nodepool deletion", "all node|all nodeclaim|every node|all its node|budget", "at once|same time|immediately|simultaneously|outage|downtime|ignore|not respect"]
  - about: [delete nodepool|rename nodepool|nodepool deletion|nodepool rename|remove nodepool, keep node|without deleting node|without terminating node|without disrupting|downtime|outage|all at once|budget|cascade]
cause: A NodePool owns its NodeClaims, so Kubernetes deletes them with it. They all drain at once, outside the disruption budgets, with only PDBs to slow them. Renaming a NodePool deletes the old one.
fix: Create the new NodePool first, set the old one's `limits.cpu` to 0, and delete its NodeClaims a few at a time. Delete the NodePool last.
sources:
  - https://karpenter.sh/docs/concepts/disruption/#manual-methods
examples:
  - expect: possible
    text: We renamed the NodePool and all nodes were drained at once.
  - expect: none
    text: I deleted the NodePool, but one node is stuck.
  - expect: possible
    title: Can I rename a NodePool safely?
    text: The last try cost us ten minutes of downtime.
