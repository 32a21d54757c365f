title: Karpenter's drift checks get it throttled by Azure
kind: bug
possible:
  - regex: 'GET https://management\.azure\.com/\S*/(networkInterfaces|virtualMachines)/\S.*RESPONSE 429'
  - regex: 'GET (networkinterfaces|virtualmachines) - READ.*"code": ?429'
  - words: [throttle|throttling|429|rate limit, nic call|nic request|vm read|nic read|network interface read|IsDrifted|drift check]
  - all:
      - version: { karpenter-azure: "<1.10.0" }
      - about: ["throttle|429|rate limit|too many requests", "arm|azure api|subscription", "read|reads"]
fixed: { karpenter-azure: ["1.10.0"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1461
cause: >-
  Each check for drift read the node's VM and network interface from Azure, and each repeated delete read the VM again. With
  many nodes coming and going, that uses up the subscription's read allowance.
workaround: >-
  Lessen the turnover with a longer `consolidateAfter` or a smaller disruption budget.
fix: >-
  If throttling stays after the upgrade, look for other clients in the same subscription and region.
ask: [karpenter-version]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1248
  - https://github.com/Azure/karpenter-provider-azure/pull/1462
examples:
  - expect: possible
    text: |
      "error":"getting drift, GET https://management.azure.com/subscriptions/0000/resourceGroups/mc_shop/providers/Microsoft.Network/networkInterfaces/aks-web-k2p7v RESPONSE 429: 429 Too Many Requests"
  - expect: none
    text: Waited for 1.04s due to client-side throttling, not priority and fairness
  - expect: possible
    title: "ARM throttling with 400 nodes"
    text: |
      The subscription runs out of reads.
      Karpenter Version: 1.6.8
