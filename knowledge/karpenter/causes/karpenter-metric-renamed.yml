title: The metric has another name or label in this release
kind: by-design
possible:
  - all:
      - regex: 'karpenter_(pods_pods_drained_total|ignored_pod_count|scheduler_ignored_pod_count|nodes_eviction_requests_total)'
      - any:
          - symptom: metric-wrong
          - words: ["rename|name|typo|gone|removed"]
  - all:
      - regex: 'karpenter_nodeclaims_disrupted_total.*reason=\W*liveness'
      - symptom: metric-wrong
cause: Several alpha metrics were renamed.
fix: |-
  Use the name for your release:
  - from 1.3, `karpenter_ignored_pod_count` is `karpenter_scheduler_ignored_pods_count`;
  - from 1.7, `karpenter_pods_pods_drained_total` is `karpenter_pods_drained_total`, and the reason `liveness` is `registration_timeout`;
  - from 1.9, `karpenter_nodes_eviction_requests_total` is `karpenter_pods_eviction_requests_total`.
sources:
  - https://karpenter.sh/docs/reference/metrics/
  - https://github.com/kubernetes-sigs/karpenter/pull/2015
  - https://github.com/kubernetes-sigs/karpenter/pull/2421
  - https://github.com/kubernetes-sigs/karpenter/pull/2757
examples:
  - expect: possible
    text: The metric karpenter_ignored_pod_count is missing since the upgrade.
  - expect: none
    text: The metric karpenter_nodepools_limit is missing since the upgrade.
