title: Selecting a capacity reservation makes the EC2NodeClass controller panic
kind: bug
likely:
  - all:
      - log: v1.CapacityReservationFromEC2
      - log: nil pointer dereference
possible:
  - all:
      - version: { karpenter-aws: "1.10.0 || 1.11.0 || 1.11.1" }
      - any:
          - symptom: controller-crashes
          - words: ["panic|nil pointer"]
      - any:
          - words: ["capacityReservationSelectorTerms|capacity block|odcr|capacity reservation"]
          - log: "capacityReservationSelectorTerms"
affected: { karpenter-aws: ">=1.10.0" }
fixed: { karpenter-aws: ["1.10.1", "1.11.2", "1.12.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9080
cause: >-
  1.10.0 began to read a reservation's `Interruptible` field, and panics when EC2 leaves that field out.
workaround: >-
  Remove `capacityReservationSelectorTerms` for now. The reservations then go unused but are still billed, and nodes
  that run in them can be replaced through drift.
fix: After upgrading, put `capacityReservationSelectorTerms` back as it was.
ask: [controller-log]
sources:
  - https://github.com/aws/karpenter-provider-aws/issues/9079
examples:
  - expect: likely
    text: |
      Karpenter version: 1.11.1
      ```
      panic: runtime error: invalid memory address or nil pointer dereference
      github.com/aws/karpenter-provider-aws/pkg/apis/v1.CapacityReservationFromEC2({0x1, 0x2}, 0xc000123400)
      ```
  - expect: none
    text: |
      Karpenter version: 1.11.1
      ```
      panic: runtime error: invalid memory address or nil pointer dereference
      github.com/aws/karpenter-provider-aws/pkg/providers/instancetype.computeCapacity({0x1, 0x2}, 0xc000123400)
      ```
  - expect: possible
    title: "Controller crashes since the upgrade"
    text: |
      We have two ODCRs for the GPU pool.
      Karpenter Version: 1.11.0
