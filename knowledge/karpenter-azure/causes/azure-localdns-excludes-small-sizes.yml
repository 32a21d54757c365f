title: LocalDNS rules out VM sizes with fewer than 4 vCPUs
kind: by-design
possible:
  - all:
      - any: [{ field: { kind: AKSNodeClass, spec.localDNS.mode: [Required, Preferred] } }, { words: [localdns] }]
      - any:
          - words: [2 vcpu|2 cpu|2 core|two core|small sku|small size|small vm|smaller vm|smaller sku, not launch|not provision|not pick|not select|not use|not offer|not create]
          - all: [{ symptom: [node-not-launched, wrong-node-launched] }, { regex: 'Standard_[A-Z]+2[a-z]*_v\d' }]
  - about: ["localdns|local dns", "2 vcpu|2 cpu|2 core|4 vcpu|small sku|small vm|smaller vm|smaller sku|larger vm|bigger vm|larger node|bigger node"]
affected: { karpenter-azure: ">=1.6.7" }
cause: >-
  Where the AKSNodeClass has LocalDNS on, Karpenter leaves out sizes below 4 vCPUs, and no message says so.
fix: >-
  Allow larger sizes, or give the small nodes a class with `localDNS.mode: Disabled`. Changing the mode replaces that
  class's nodes.
ask: [aksnodeclass]
sources:
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instancetype/instancetypes.go
  - https://github.com/Azure/karpenter-provider-azure/pull/1233
examples:
  - expect: possible
    text: Since we turned on LocalDNS, no node is launched for Standard_D2s_v5.
  - expect: none
    text: Since we turned on LocalDNS, lookups are faster.
