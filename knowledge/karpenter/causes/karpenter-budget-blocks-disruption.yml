title: The NodePool's disruption budget allows no disruption right now
kind: by-design
topic: disruption budget|nodepool budget|node budget|budgets
likely:
  # The event alone also appears for reasons and hours that were blocked on purpose.
  - all:
      - regex: 'No allowed disruptions (for disruption reason (Empty|Underutilized) )?due to blocking budget'
      - symptom: node-not-removed
      - regex: 'nodes: \W?0\b'
      - field: { spec.disruption.budgets.nodes: ["0", "0%"] }
      - not: { log: "schedule: <*>" }
      - not: { log: "reasons: <*>" }
possible:
  - all:
      - log: No allowed disruptions <*>due to blocking budget
      - symptom: node-not-removed
  - all:
      - field: { spec.disruption.budgets.nodes: ["0", "0%"] }
      - not: { log: "schedule: <*>" }
      - not: { log: "reasons: <*>" }
      - symptom: node-not-removed
  - all:
      - regex: 'karpenter_nodepools_allowed_disruptions\{[^}]*\} 0\b'
      - symptom: node-not-removed
  - about: [blocking budget|no allowed disruptions]
  - all:
      - field: { spec.disruption.budgets.nodes: ["0", "0%"] }
      - not: { log: "reasons: <*>" }
      - not: { log: "schedule: <*>" }
      - about: [drift|drifted|empty node|underutilized, not replace|not remove|not delete|not rotate|not roll|stay|remain|nothing]
  - all:
      - about: [disruption budget|nodepool budget|node budget, block|prevent]
      - symptom: node-not-removed
      - not: { words: [pdb|pdbs|pod disruption budget|poddisruptionbudget] }
  - all:
      - log: "No allowed disruptions <*>due to blocking budget"
      - about: [budget]
      - not: { symptom: [node-replaced, pods-disrupted] }
cause: The strictest active budget applies, and nodes that are being deleted or aren't ready count against it. A budget of `"0"` without `reasons` stops drift and all consolidation, even of empty nodes.
fix: Check `spec.disruption.budgets` for a zero that is active now; schedules are in UTC. Limit it with `reasons`, such as `[Drifted, Underutilized]`, or raise it. Also look for stuck nodes that use up the budget, with `kubectl get nodes -l karpenter.sh/nodepool=NAME`.
ask: [nodepool]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#nodepool-disruption-budgets
examples:
  - expect: possible
    text: |
      Empty nodes are not removed.
      ```
      Normal  DisruptionBlocked  40s  karpenter  No allowed disruptions for disruption reason Empty due to blocking budget
      ```
  - expect: none
    text: |
      The NodePool's status shows the wrong memory total.
      ```
      Normal  DisruptionBlocked  40s  karpenter  No allowed disruptions for disruption reason Drifted due to blocking budget
      ```
  - expect: likely
    text: |
      Our nodes don't scale down.
      ```
      Normal  DisruptionBlocked  40s  karpenter  No allowed disruptions for disruption reason Underutilized due to blocking budget
      ```
      ```yaml
      apiVersion: karpenter.sh/v1
      kind: NodePool
      spec:
        disruption:
          budgets:
            - nodes: "0"
      ```
  - expect: possible
    title: What is a blocking budget?
    text: Our NodePool has this event all day long, and we never wrote a budget.
