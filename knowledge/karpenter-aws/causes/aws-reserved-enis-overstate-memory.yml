title: With reservedENIs, Karpenter expects more allocatable memory than the node has
kind: bug
possible:
  - all:
      - regex: 'reserved.?ENIs\W+(value\W+)?[1-9]'
      - any:
          - words: ["allocatable|kube-reserved|kubeReserved", "memory", "overestimate|mismatch|differ|less|lower|higher|wrong|incorrect|not match"]
          - all:
              - log: Insufficient memory
              - symptom: [node-replaced, wrong-node-launched]
  - about: ["reservedENIs|reserved-enis|RESERVED_ENIS", "memory|kube-reserved|kubeReserved"]
unless:
  - field: { spec.amiFamily: Bottlerocket }
  - field: { spec.amiSelectorTerms.alias: "bottlerocket@<*>" }
overrides: [aws-vm-memory-overhead, aws-allocatable-overestimated]
fixed: { karpenter-aws: ["1.5.2", "1.6.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8205
cause: >-
  AL2 and AL2023 reserve memory for the number of pods that all network interfaces allow, while Karpenter left out the
  reserved ones. A pod that barely fits then gets one too small node after another.
workaround: >-
  Set `spec.kubelet.kubeReserved.memory` in the EC2NodeClass, so that both use one figure. That replaces the class's
  nodes through drift.
fix: >-
  After upgrading, such a pod gets the next size up.
ask: [ec2nodeclass, nodeclaim]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/8205
examples:
  - expect: possible
    text: |
      Karpenter version: 1.4.0

      We set reservedENIs: 1. The node's allocatable memory is lower than the NodeClaim's.
  - expect: none
    text: |
      Karpenter version: 1.4.0

      We set reservedENIs: 1, and the nodes take fewer pods now.
