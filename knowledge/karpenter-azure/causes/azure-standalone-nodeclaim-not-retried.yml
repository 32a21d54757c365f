title: A NodeClaim without a NodePool isn't tried again when its VM fails
kind: bug
possible:
  - words: [standalone nodeclaim|nodeclaim without nodepool, not retry|not retried|disappear|deleted|stuck]
  - all:
      - version: { karpenter-azure: ">=1.4.0 <1.6.1" }
      - about: ["standalone nodeclaim|nodeclaim without nodepool|kaito", "fail|disappear|deleted|stuck"]
affected: { karpenter-azure: ">=1.4.0" }
fixed: { karpenter-azure: ["1.6.1"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1038
cause: >-
  From 1.4.0, Karpenter marks a NodeClaim as launched before Azure has finished. If the VM then fails, a NodePool makes
  another NodeClaim, but nothing does so for one that stands alone.
workaround: >-
  Create the NodeClaim again.
fix: >-
  Fixed releases wait for such a VM, and keep trying until the NodeClaim times out.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1038
examples:
  - expect: possible
    text: |
      Karpenter version: 1.5.0

      When the VM fails, our standalone NodeClaim is not retried.
  - expect: none
    text: |
      Karpenter version: 1.5.0

      Can a standalone NodeClaim have taints?
