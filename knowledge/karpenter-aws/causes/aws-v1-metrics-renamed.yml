title: The metric was renamed or dropped in 1.0, or its reasons changed case in 1.2
kind: by-design
possible:
  - all:
      - symptom: metric-wrong
      - any:
          - all:
              - regex: '\bkarpenter_(nodepool_(usage|limit)|nodes_(created|terminated)|nodeclaims_(created|terminated|disrupted|launched|registered|initialized|drifted)|disruption_\w+|provisioner_scheduling_\w+|interruption_(received_messages|deleted_messages|actions_performed)|pods_startup_time_seconds|nodes_termination_time_seconds)\b'
              - version: { karpenter-aws: ">=1.0.0" }
          - all:
              - regex: 'karpenter_(nodeclaims_disrupted|voluntary_disruption_queue_failures)_total'
              - words: ["reason", "lower case|lowercase|upper case|uppercase|capitalized|snake case|camel case"]
  - all:
      - version: { karpenter-aws: ">=1.0.0" }
      - about: ["karpenter_pods_startup_time_seconds|karpenter_nodes_termination_time_seconds|karpenter_interruption_actions_performed|karpenter_provisioner_scheduling"]
topic: "renamed|rename"
overrides: [aws-metrics-port-changed]
cause: >-
  In 1.0, counters gained `_total`, `karpenter_nodepool_usage` became `karpenter_nodepools_usage`, and most
  `karpenter_disruption_*` became `karpenter_voluntary_disruption_*`. From 1.2, reasons such as `Drifted` are written
  `drifted`.
fix: >-
  Look up the new name in the linked list, and update your dashboards and alerts.
sources:
  - https://karpenter.sh/v1.0/upgrading/v1-migration/#updated-metrics
  - https://karpenter.sh/docs/upgrading/upgrade-guide/#upgrading-to-120
examples:
  - expect: possible
    text: |
      Karpenter version: 1.1.1

      The metric karpenter_nodepool_usage is missing since the upgrade.
  - expect: none
    text: |
      Karpenter version: 1.1.1

      The metric karpenter_nodepools_usage is missing for one pool.
