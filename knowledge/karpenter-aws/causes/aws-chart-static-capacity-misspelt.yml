title: Chart 1.8.0 leaves the StaticCapacity feature gate empty
kind: bug
likely:
  - all:
      - log: "invalid value of StaticCapacity: , err"
      - regex: '\b1\.8\.0\b'
      - version: { karpenter-aws: "1.8.0" }
possible:
  - all:
      - version: { karpenter-aws: "1.8.0" }
      - any:
          - about: ["staticCapacity|static capacity", "chart|helm|values|typo|panic|crash"]
          - all:
              - symptom: controller-crashes
              - about: ["1.8.0|v1.8.0", "upgrade|install|update"]
              - not:
                  any:
                    - log: "panic: <*>"
                    - log: "OOMKilled"
overrides: [karpenter-feature-gate-empty]
affected: { karpenter-aws: "1.8.0" }
fixed: { karpenter-aws: ["1.8.1"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/8590
cause: >-
  The chart's default is spelt `StaticCapacity` and its template reads `staticCapacity`, so the gate gets no value and
  the controller panics at start.
workaround: >-
  Install with `--set settings.featureGates.staticCapacity=false`.
fix: >-
  Upgrade without `--reuse-values`, which would keep the misspelt default.
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/8608
  - https://github.com/kubernetes-sigs/karpenter/issues/2566
examples:
  - expect: likely
    text: |
      Karpenter version: 1.8.0

      panic: parsing feature gates, invalid value of StaticCapacity: , err: strconv.ParseBool: parsing "": invalid syntax
  - expect: none
    text: |
      Karpenter version: 1.12.0

      panic: parsing feature gates, invalid value of StaticCapacity: , err: strconv.ParseBool: parsing "": invalid syntax
  - expect: possible
    title: "Karpenter crashes after the upgrade to 1.8.0"
    text: |
      Our values are the same as before.
      Chart Version: 1.8.0
