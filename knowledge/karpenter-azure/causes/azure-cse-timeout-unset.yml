title: The node image needs `CSE_TIMEOUT`, which Karpenter doesn't set
kind: bug
likely:
  - regex: 'timeout: invalid time interval \W*/bin/bash'
possible:
  - all:
      - symptom: node-never-joins
      - any:
          - log: CSE_TIMEOUT
          - all:
              - regex: 'versions/2026(02\.[12]\d|0[3-9]\.\d\d|1\d\.\d\d)\.\d'
              - version: { karpenter-azure: "<1.7.1" }
  - words: [CSE_TIMEOUT, unset|empty|missing|not set|without]
  - all:
      - symptom: node-never-joins
      - version: { karpenter-azure: ">=1.6.0 <1.7.1" }
      - about: ["node image|new image|latest image|image version"]
      - not: { log: "unknown flag<*>" }
unless:
  - managed: true
fixed: { karpenter-azure: ["1.7.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1425
cause: >-
  From node image 202602.10.0, `provision_start.sh` runs the setup under `timeout $CSE_TIMEOUT`. Self-hosted Karpenter left
  that empty, so the setup never runs and the kubelet has no log at all.
workaround: >-
  Run the pending pods on an ordinary AKS node pool.
fix: >-
  After upgrading, delete the NodeClaims that never registered, which deletes their VMs.
ask: [provision-log]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1424
examples:
  - expect: likely
    text: |
      timeout: invalid time interval '/bin/bash'
      Try 'timeout --help' for more information.
  - expect: possible
    text: |
      Karpenter version: 1.6.8

      The VMs never join. They use images/2204gen2containerd/versions/202602.10.0.
  - expect: none
    text: |
      timeout: invalid time interval '5min'
