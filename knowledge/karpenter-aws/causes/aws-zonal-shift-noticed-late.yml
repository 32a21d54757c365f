title: Nodes are still launched in a zone that was shifted away from
kind: bug
possible:
  - all:
      - words: ["zonal shift|shifted zone|shifted az", "still launch|still provision|still create|keep launching|keep provisioning|continue to launch"]
      - version: { karpenter-aws: ">=1.12.0 <1.14.0" }
  - all:
      - version: { karpenter-aws: ">=1.12.0 <1.14.0" }
      - about: ["zonal shift", "ignore|not respect|not honor|shifted zone|impaired zone", "launch|provision"]
affected: { karpenter-aws: ">=1.12.0" }
fixed: { karpenter-aws: ["1.14.0"] }
fixed-by: https://github.com/aws/karpenter-provider-aws/pull/9302
cause: >-
  Up to 1.12, cached offerings outlived the start of a shift. Up to 1.13, a controller that had just started took
  every zone for healthy until its first look-up.
workaround: >-
  Leave the zone out of the NodePool's `topology.kubernetes.io/zone` requirement. That also drifts the nodes that run
  there.
fix: >-
  Also check that `settings.enableZonalShift` is on, which it isn't by default.
ask: [helm-values]
sources:
  - https://github.com/aws/karpenter-provider-aws/pull/9131
  - https://karpenter.sh/docs/concepts/scheduling/#zonal-shift
examples:
  - expect: possible
    text: |
      Karpenter version: 1.12.0

      During a zonal shift Karpenter still launches nodes in that zone.
  - expect: none
    text: |
      Karpenter version: 1.12.0

      How do I turn on zonal shift?
