title: A zonal shift keeps Karpenter out of that zone
kind: by-design
possible:
  - all:
      - log: "Zonal shift detected: offerings in zone"
      - symptom: [node-not-launched, wrong-node-launched]
unless:
  - log: Zonal shift cleared
cause: >-
  While a shift is active, nothing is launched in its zone. Pods that need that zone, for a volume or a spread
  constraint, wait.
fix: >-
  Wait for the shift to end, or cancel it in Application Recovery Controller if the zone is healthy.
sources:
  - https://karpenter.sh/docs/concepts/scheduling/#zonal-shift
examples:
  - expect: possible
    text: |
      Some pods stay pending.
      Warning  karpenter  Zonal shift detected: offerings in zone eu-north-1a (eun1-az1) are unavailable for this NodePool
  - expect: none
    text: |
      Normal  karpenter  Zonal shift cleared: offerings in zone eu-north-1a (eun1-az1) are restored for this NodePool
