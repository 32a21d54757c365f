title: Karpenter doesn't offer every VM size that Azure sells
kind: by-design
topic: known_skus|known skus
possible:
  - all:
      - any:
          - log: NoCompatibleInstanceTypes
          - log: requirements filtered out all <*>instance type<*>
          - log: no instance type met
          - log: no instance type satisfied
      - any:
          # One vCPU, constrained vCPUs, or confidential.
          - field: { "spec.template.spec.requirements[karpenter.azure.com/sku-name].values": ["Standard_B1s", "Standard_B1ms", "Standard_<*>-<*>", "Standard_DC<*>", "Standard_EC<*>"] }
          - words: [new sku|new size|new vm size|v7|confidential|constrained vcpu|constrained core]
  - words: [new sku|new size|new vm size|v7|confidential vm|constrained vcpu, karpenter|nap|nodepool, not provision|not pick|not select|not offer|not launch|not recognize|not recognise]
  - all:
      - symptom: node-not-launched
      - regex: '(sku-name|instance-type) In \[Standard_(B1\w*|[A-Z]+\d+-\d+\w+|[DE]C\d\w+|\w+_(MI300X|V620|V710)_v\d)\]'
  - all:
      - symptom: node-not-launched
      - field: { "spec.template.spec.requirements[karpenter.azure.com/sku-name].values": ["Standard_DC<*>", "Standard_EC<*>", "Standard_<*>-<*>"] }
  - all:
      - about: ["v7|dsv7|dasv7|ddsv7|esv7|easv7|confidential vm|confidential computing|constrained vcpu|constrained core|b1s|b1ms|1 vcpu|single core|mi300x|amd gpu|new sku|new vm size|new vm series"]
      - any:
          - symptom: node-not-launched
          - words: ["not support|not available|not recognize|not offer|not pick|not select|support for|supported"]
      - not: { words: ["quota"] }
  - words: ["karpenter|nap", "not recognize|not recognise|not know|not list", "sku|vm size"]
unless:
  - words: [worked before|used to work|stop working]
cause: >-
  Sizes with fewer than 2 vCPUs or 3.5 GiB, constrained vCPUs, confidential computing or an unsupported GPU are left out,
  with no message that says so. From 1.4.0 to 1.13.1, so is any size that isn't on the release's own list. From 1.14.0 such
  a new size is allowed, but ranked last.
fix: >-
  Check with `az vm list-skus --location <region> --size <size> --all` that your subscription may use the size. For a new
  series, use 1.14.0 or later and name it in a `karpenter.azure.com/sku-name` requirement. An AMD GPU needs `gpu.mode: None`
  in the AKSNodeClass, from 1.12.0, and a driver of your own. Otherwise allow another series in the NodePool.
ask: [nodepool]
sources:
  - https://github.com/Azure/karpenter-provider-azure/issues/1604
  - https://github.com/Azure/karpenter-provider-azure/blob/v1.14.2/pkg/providers/instancetype/instancetypes.go
  - https://github.com/Azure/karpenter-provider-azure/issues/1654
  - https://github.com/Azure/karpenter-provider-azure/pull/1796
  - https://github.com/Azure/karpenter-provider-azure/pull/1539
examples:
  - expect: possible
    text: |
      We want to move this pool to the v7 series.

      ```
      Warning  NoCompatibleInstanceTypes  1m  karpenter  NodePool requirements filtered out all compatible available instance types
      ```
  - expect: none
    text: |
      The pool was working until this morning.

      ```
      Warning  NoCompatibleInstanceTypes  1m  karpenter  NodePool requirements filtered out all compatible available instance types
      ```
  - expect: possible
    title: "Dsv7 in a NodePool"
    text: "The pods stay pending, although the portal offers the series."
