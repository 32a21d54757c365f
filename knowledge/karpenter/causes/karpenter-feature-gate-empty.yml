title: A feature gate has no value, so the controller panics at start
kind: misconfiguration
likely:
  - log: parsing feature gates, invalid value of
possible:
  - regex: '\b(StaticCapacity|NodeOverlay|ReservedCapacity|NodeRepair|CapacityBuffer|SpotToSpotConsolidation)=(,|"|$)'
  - all:
      - symptom: controller-crashes
      - words: [reuse-values]
  - all:
      - symptom: controller-crashes
      - version: { karpenter-aws: "1.8.0" }
      - words: [feature gate|featureGates|FEATURE_GATES|staticCapacity|startup|start up|not start|default values]
      - not: { log: nil pointer dereference }
cause: The chart writes every gate into `FEATURE_GATES`, and one that your values lack comes out empty. That happens when `helm upgrade --reuse-values` hides a newer chart's defaults, and with AWS chart 1.8.0, whose default for `staticCapacity` is misspelt.
fix: Set the gate from the message to `true` or `false`, such as `--set settings.featureGates.staticCapacity=false`. For later upgrades, pass your values file or use `--reset-then-reuse-values`.
ask: [crash-log, helm-values]
sources:
  - https://github.com/kubernetes-sigs/karpenter/issues/2575
  - https://github.com/aws/karpenter-provider-aws/issues/8608
  - https://github.com/kubernetes-sigs/karpenter/pull/3139
examples:
  - expect: likely
    text: 'panic: parsing feature gates, invalid value of NodeOverlay: , err: strconv.ParseBool: parsing "": invalid syntax'
  - expect: none
    text: "FEATURE_GATES: ReservedCapacity=true,SpotToSpotConsolidation=false,NodeRepair=false"
  - expect: possible
    title: Karpenter crashes right after moving to 1.8.0
    text: |
      Chart Version: 1.8.0

      It exits on startup. Our values are unchanged.
