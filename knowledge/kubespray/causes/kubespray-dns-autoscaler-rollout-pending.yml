title: A new dns-autoscaler pod stays Pending beside the old one
kind: bug
possible:
  - all:
      - any:
          - regex: dns-autoscaler\S* +0/1 +Pending
          - words: [dns-autoscaler|dns autoscaler, pending]
      - any:
          - log: didn't match pod anti-affinity rules
          - words: [anti-affinity|antiaffinity|single node]
  - all:
      - about: [dns-autoscaler, pending, two|second|old|upgrade|rollout]
      - version: { kubespray: "<=2.28.0" }
unless:
  - all: [{ log: had untolerated taint }, { not: { log: "didn't match pod anti-affinity rules" } }]
fixed: { kubespray: ["2.28.0"] }
fixed-by: https://github.com/kubernetes-sigs/kubespray/pull/12165
cause: >-
  The Deployment required its pods to be on different nodes, so on a cluster with one usable node an update can never
  start the new pod.
workaround: Delete the old dns-autoscaler pod. DNS keeps working meanwhile.
fix: After upgrading, run the playbook again.
sources:
  - https://github.com/kubernetes-sigs/kubespray/pull/12165
examples:
  - expect: possible
    text: |
      On my single node cluster the new dns-autoscaler pod is Pending after the upgrade.
  - expect: none
    text: |
      The dns-autoscaler pod is Pending because every node has a taint.
  - expect: none
    title: "dns-autoscaler pending on single node"
    text: |
      On my single node cluster dns-autoscaler is pending.
      ```
      dns-autoscaler-6ff 0/1 Pending 0 5m
      0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/not-ready: }
      ```
