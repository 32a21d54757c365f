title: A scheduled budget restricts disruption only while it is active
kind: by-design
possible:
  - all:
      - any:
          - field: { spec.disruption.budgets.schedule: "<*>" }
          - words: [budget, schedule|window]
      - any:
          - words: [disrupt|disruption|consolidate|consolidation|drift|terminate|replace, outside|out of, schedule|window|hours]
          - words: [budget, schedule|window, "ignore|not respect|not honor|not honour|not work"]
  - all:
      - field: { spec.disruption.budgets.schedule: "<*>" }
      - not: { regex: 'nodes: \W?0\b' }
      - any:
          - symptom: node-replaced
          - words: ["budget|schedule|window", "ignore|not respect|not honor|not honour|not work|despite|even though|although|violate"]
      - not: { symptom: node-not-removed }
  - all:
      - about: [budget|disruption schedule|disruption window|maintenance window|consolidation window|consolidation schedule, schedule|window|cron, outside|business hours|working hours|office hours|daytime|during day|any time|all day|only at night|only on weekend|only during|wrong time]
      - not: { symptom: [node-not-removed, node-not-launched] }
      - not: { words: [expireAfter|expired|expiration|timezone|time zone|pod disruption budget|pdb] }
  - all:
      - field: { spec.disruption.budgets.schedule: "<*>" }
      - about: [budget|schedule]
      - not: { regex: 'nodes: \W?0\b' }
      - not: { log: blocking budget }
      - not: { symptom: [node-not-removed, node-not-launched, nodepool-rejected, metric-wrong] }
unless:
  - about: [karpenter_nodepools_allowed_disruptions]
cause: A budget with a `schedule` is a limit that applies for its `duration`, not a maintenance window. Whenever no active budget covers a reason, disruption for that reason is unlimited.
fix: 'Add a budget with `nodes: "0"` whose `schedule` and `duration` cover the hours when nothing may be disrupted, in UTC. Leave out `reasons` to cover them all. Expiry and interruptions ignore budgets.'
ask: [nodepool, disruption-log]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#schedule
  - https://github.com/aws/karpenter-provider-aws/issues/7026
  - https://github.com/kubernetes-sigs/karpenter/issues/1718
examples:
  - expect: possible
    text: |
      Nodes get replaced outside the window that I set.
      ```yaml
      apiVersion: karpenter.sh/v1
      kind: NodePool
      spec:
        disruption:
          budgets:
            - nodes: "2"
              schedule: 0 3 * * *
              duration: 2h
      ```
  - expect: none
    text: The budget schedule works well for us. Which metric shows when it is active?
  - expect: possible
    title: Trouble with the maintenance window
    text: Our budget has a schedule for 2 am. Nodes come and go during business hours too.
  - expect: none
    title: Budget schedule leaves empty nodes
    text: Empty nodes are not removed during business hours.
