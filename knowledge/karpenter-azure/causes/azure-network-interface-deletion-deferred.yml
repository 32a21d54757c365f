title: A network interface that can't be deleted yet is removed later
kind: noise
possible:
  - all:
      - log: NicReservedForAnotherVM
      - version: { karpenter-azure: ">=0.6.2 <0.7.0 || >=0.7.2" }
cause: >-
  After a failed launch, Azure keeps the VM's network interface reserved for three minutes. Karpenter logs the refusal, and
  its clean-up, which runs every five minutes, deletes the interface afterwards.
fix: >-
  Ignore this line, and read the error before it, which says why the launch failed.
sources:
  - https://github.com/Azure/karpenter-provider-azure/pull/1015
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/controllers/nodeclaim/garbagecollection/nic_garbagecollection.go
examples:
  - expect: possible
    text: |
      Karpenter version: 1.6.5

      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 400: 400 Bad Request ERROR CODE: NicReservedForAnotherVM"}
  - expect: none
    text: |
      Karpenter version: 0.7.0

      {"level":"ERROR","message":"networkinterface.Delete failed","nicName":"aks-web-k2p7v","error":"RESPONSE 400: 400 Bad Request ERROR CODE: NicReservedForAnotherVM"}
