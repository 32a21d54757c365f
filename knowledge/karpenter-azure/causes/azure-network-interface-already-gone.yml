title: Karpenter takes a network interface that is already gone for a failure
kind: bug
likely:
  - log: "networkinterface.Delete<*>ERROR CODE: NotFound"
fixed: { karpenter-azure: ["1.5.5"] }
fixed-by: https://github.com/Azure/karpenter-provider-azure/pull/1014
cause: >-
  Azure answers for a deleted network interface with either `ResourceNotFound` or `NotFound`. Karpenter understood only the
  first, and on the second reported the NodeClaim's deletion as failed.
fix: >-
  The interface needs no clean-up. Check with `kubectl get nodeclaims` that the NodeClaim has gone after Karpenter's retry.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1014
examples:
  - expect: likely
    text: |
      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 404: 404 Not Found ERROR CODE: NotFound"}
  - expect: none
    text: |
      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 400: 400 Bad Request ERROR CODE: NicReservedForAnotherVM"}
