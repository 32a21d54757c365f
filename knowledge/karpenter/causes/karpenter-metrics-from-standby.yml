title: Only the leading replica has Karpenter's metrics
kind: by-design
topic: leader|standby
possible:
  - all:
      - words: ["metric", "sometimes|intermittent|intermittently|randomly|gap|flap|come and go|drop to zero|drop to 0|alternate|inconsistent|from time to time", "missing|disappear|gone|gap|zero|inconsistent|drop|not available|flap"]
  - words: ["metric", "one pod|one replica|one of pod|one of replica|other pod|other replica|second pod|second replica|both pod|both replica|between replica|between pod|each replica"]
  - all:
      - symptom: metric-wrong
      - regex: 'karpenter(\.[\w-]+)?(\.svc[\w.]*)?:(8080|8000)|port-forward .*(svc|service)/karpenter'
  - all:
      - symptom: metric-wrong
      - words: ["only see|only show|only expose|only emit|most metric|many metric|several metric|some metric|lot of metric"]
      - not: { words: [upgrade|migration|migrate|rename] }
  - all:
      - regex: 'karpenter_cluster_state_(synced|node_count)(\{[^}]*\})? 0\b|leader_election_master_status\{[^}]*\} 0'
      - words: [metric]
      - not: { symptom: node-not-launched }
  - all:
      - about: [metric, standby|non-leader|follower|passive replica|only leader|two replica|2 replica|only go metric|only go runtime|only controller-runtime]
      - symptom: metric-wrong
      - not: { words: [rename] }
  - all:
      - about: [missing metric|metric missing|missing karpenter metric|metric not expose|metric not available|metric not show|no metric|metric disappear|metric gone, karpenter metric|some metric|many metric|most metric|several metric|documented metric|all metric|service endpoint]
      - not: { words: [upgrade|migration|migrate|rename|label] }
unless:
  - field: { replicas: 1 }
  - log: connection refused
cause: The standby replica runs no controllers, so it serves zeros or nothing for most `karpenter_*` metrics. A scrape through the Service reaches either replica. Counters also appear only once their event has happened since the last change of leader.
fix: Scrape each pod, for example with the chart's `serviceMonitor.enabled=true`, and aggregate with `max` or `sum`. `kubectl get lease karpenter-leader-election -n NAMESPACE` names the leader.
ask: [metric-sample]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/1450
  - https://github.com/aws/karpenter-provider-aws/issues/2480
examples:
  - expect: possible
    text: Some metrics disappear intermittently from our dashboard.
  - expect: none
    text: The nodepool label of this metric is wrong.
