title: Two NodeOverlays of the same weight set the same thing
kind: misconfiguration
likely:
  - log: conflict with another overlay
cause: Overlays that match the same instance type and change its price, or the same resource, need different weights. The one in conflict isn't applied at all.
fix: Give them different `spec.weight` values, or make their requirements disjoint.
sources:
  - https://karpenter.sh/docs/concepts/nodeoverlays/#conflict-resolution
examples:
  - expect: likely
    text: "    message: conflict with another overlay"
  - expect: none
    text: "Operation cannot be fulfilled on nodeoverlays.karpenter.sh: the object has been modified"
