title: Pods that come and go keep restarting the consolidateAfter timer
kind: by-design
topic: lastPodEventTime|cronjob|cron job|short-lived pod
possible:
  - words: [consolidateAfter, timer|countdown|clock, keep reset|keep restart|keep getting reset|not expire|not elapse|not reach]
  - all:
      - log: consolidateAfter
      - words: ["not consolidate|not get consolidated|no consolidation|not scale down|not downscale|consolidation not work|consolidation not happen"]
      - words: [cronjob|cron job|short-lived pod|short-lived job|short lived pod, every|frequent|constantly|keep]
  - all:
      - symptom: node-not-removed
      - log: marking consolidatable
      - log: removing consolidatable
  # A long wait rarely elapses on a node that runs anything.
  - all:
      - symptom: node-not-removed
      - regex: 'consolidateAfter: \W?([1-9]\d*h|([3-9]\d|\d\d\d+)m)'
      - field: { spec.disruption.consolidationPolicy: WhenEmptyOrUnderutilized }
      - not: { log: Unconsolidatable }
      - not: { log: DisruptionBlocked }
      - not: { words: ["drift|drifted|expired", "not replace|not remove|not terminate|not delete|not rotate|stuck|stay|remain"] }
      - not: { words: ["empty node|node empty|empty instance|only daemonset|no workload"] }
  - all:
      - about: [consolidateAfter, cronjob|cron job|short-lived|short job|pod churn|lastPodEventTime]
      - symptom: [node-not-removed, setting-has-no-effect]
      - not: { symptom: node-replaced }
unless:
  - version: { karpenter-aws: "<1.0.0" }
cause: "`consolidateAfter` counts from the last time that a pod was added to the node or removed from it. A node that gets a short job more often than that never becomes a candidate."
fix: Set `consolidateAfter` below the gap between your jobs, or run the jobs in a NodePool of their own. `kubectl get nodeclaim NAME -o jsonpath='{.status.lastPodEventTime}'` shows when the timer last started.
ask: [nodepool, nodeclaim]
sources:
  - https://karpenter.sh/docs/concepts/disruption/#consolidation
examples:
  - expect: possible
    text: With consolidateAfter at 30m the nodes are never consolidated. A CronJob starts a pod every five minutes.
  - expect: none
    text: What is the default of consolidateAfter, and is the timer shown anywhere?
  - expect: possible
    title: consolidateAfter seems to have no effect
    text: It is set to 20m. A CronJob runs on these nodes, and they are there for days.
