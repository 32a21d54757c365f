title: Expired nodes are drained regardless of budgets and do-not-disrupt
kind: by-design
topic: expireAfter|expiration|expiry
likely:
  - all:
      - log: deleting expired nodeclaim
      - words: [budget|karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not, "ignore|not respect|not honor|not honour|not work|despite|even though|outside"]
possible:
  - words: [expire|expiry|expiration|expireAfter, budget, ignore|not respect|not honor|not honour|despite|outside]
  - words: [expire|expiry|expiration|expireAfter, node, all at once|at same time|simultaneously|without replacement|before replacement|not wait]
  - all:
      - any:
          - log: deleting expired nodeclaim
          - regex: 'karpenter_nodeclaims_disrupted_total\{[^}]*reason=\W?expired'
      - symptom: [node-replaced, pods-disrupted]
  - words: [expire|expiry|expiration|expireAfter, karpenter.sh/do-not-disrupt|do-not-disrupt annotation|do-not-disrupt pod|with do-not-disrupt|ignore do-not-disrupt|respect do-not-disrupt|honor do-not-disrupt|despite do-not-disrupt|do-not-disrupt ignored|do-not-disrupt not, ignore|not respect|not honor|not honour|despite|even though]
  - words: [expire|expiry|expiration|expireAfter, downtime|outage]
  - all:
      - log: "Evicted pod: Forceful Termination"
      - regex: 'expireAfter: \W?\d'
      - not: { words: [spot interruption|interrupted|node repair] }
      - not: { log: SpotInterrupted }
  - words: [expire|expiry|expiration|expireAfter, "drain|draining", "terminationGracePeriod|pdb|pod disruption budget|poddisruptionbudget", "how|whether|understand|relation|clarify|clarity|question"]
  - all:
      - about: [expireAfter|node expiration|node expiry|expired node|expired nodeclaim|node expire|nodeclaim expire|expiring node|forceful expiration, budget|maintenance window|business hours|working hours|downtime|outage|simultaneously|same time|all at once|replacement node|graceful|forceful|forcefully]
      - not: { symptom: [node-not-removed, drain-hangs] }
      - not: { words: [not expire|metric] }
  - all:
      - about: ["30 days|thirty days|720h|720 hours|once month|every month", node|nodeclaim, replace|recreate|recycle|rotate|terminate|delete|drain]
      - not: { symptom: [node-not-removed, drain-hangs] }
      - not: { words: [not expire|not replace|not terminate|not delete] }
unless:
  - version: { karpenter-aws: "<1.0.0" }
cause: With the `v1` API, a node starts draining as soon as it reaches `expireAfter`, 30 days by default, with no regard for disruption budgets and no replacement launched first. PDBs and `do-not-disrupt` only delay the eviction of their own pods.
fix: 'Protect workloads with PDBs, or set `spec.template.spec.expireAfter: Never` and renew nodes through drift, which obeys budgets. Existing nodes keep their old value, and the change marks them as drifted, so they are replaced once more.'
ask: [nodepool, nodeclaim]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#expiration
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#forceful-expiration
examples:
  - expect: likely
    text: |
      Six nodes were drained at noon despite our budget of zero.
      ```
      {"level":"DEBUG","logger":"controller","message":"deleting expired nodeclaim","controller":"nodeclaim.expiration","NodeClaim":{"name":"general-x7k2p"}}
      ```
  - expect: possible
    text: Node expiry ignores the disruption budget.
  - expect: none
    text: Our certificate expired, and the node can't pull images.
  - expect: possible
    title: Our nodes only ever live for 30 days
    text: Then they are drained, even with consolidation off.
  - expect: none
    title: Expired node stuck in terminating
    text: It has been past its expireAfter for days, with no budget in the way.
